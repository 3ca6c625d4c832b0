# Hvordan søket leser ord. Store bokstaver, æ, ø, å og endelser spiller ingen rolle.

# Ord som ikke sier noe om hva det gjelder.
småord: >-
  akkurat alltid altså at bare ble blir blitt bli da de deg dei dem den denne dere det dette din dine
  disse ditt dom du eg egentlig ei eller en enn ens er et etc fikk for fra få får fått gi gir ga gjelder
  gjør gjøre ha hadde han har hei henne heter hjelp hun hvis hvilke hvilken hvilket igjennom jeg jo
  litt liksom lurer man med meg men min mine mitt noe noen nå og også om oss regel regelen regler
  reglene seg sin sine sitt siden skal skulle skjer slik som spill spille spiller spillet spilles spilte
  spilleregler så sånn til var ved vi vil være fungerer funker virker forklar forklaring forklart
  betyr menes finnes vanlig vanlige går gå je æ

# Ord som skiller to svar fra hverandre, men ikke er nok til å finne et.
svake ord: >-
  hva hvem hvor hvordan hvorfor når kan må ikke i på av ut opp mange selv alle hver kortspill

# Ord som beholder endelsen, fordi de ellers blir like et annet: «sisten» er ikke «siste».
hele ord: sisten spillere stokke stokker stokkes spare sparer lage lager passer giver giveren

# Ord som betyr det samme. Søket bytter de andre ut med det første, også når de er flere ord.
samme:
  - hva, ka, kva, hva vil det si
  - hvem, kem, kven
  - hvor, kor
  - hvordan, kordan, korleis, koss, åssen, hvordan gjør
  - kan, lov, lovlig, tillatt, kunne, går det an, mulig
  - må, nødt, trenger, plikt, tvang, måtte
  - ikke, ikkje, ikkj, itte
  - mange, mye, antall, mykje
  - på, oppå
  - hver, kvar, per, pr
  - whist, vist, wist
  - rummy, remi, rommi, romme, rummi, romy
  - sum, pluss, plusse, legge sammen, legges sammen, summere
  - ett, 1
  - toer, 2, to
  - treer, 3
  - firer, 4
  - femmer, 5, fem
  - sekser, 6, seks
  - sjuer, 7, sju, syv, syver
  - åtter, 8, åtte, åter, otter, eights
  - nier, 9, ni
  - tier, 10, ti
  - 11, elleve
  - 13, tretten
  - 14, fjorten
  - 16, seksten
  - 100, hundre
  - knekt, kn, j
  - dame, dronning, q
  - bildekort, billedkort, kledde kort, bilder, herrekort
  - spar, ♠
  - hjerter, ♥
  - ruter, ♦
  - kløver, ♣
  - farge, sort, kortfarge, farve
  - storekasino, store kasino, stor kasino, store casino, storecasino, ruter 10, ruter ti, ruter tier, ♦ 10, storan
  - lillekasino, lille kasino, liten kasino, lille casino, lillecasino, spar 2, spar to, spar toer, ♠ 2, lillan
  - flest spar, mest spar, flest sparkort
  - flest, mest
  - færrest, færre, minst, mindre
  - begynner, starter, start, går først, spiller først, sin tur først, byrjar
  - utspill, spille ut, spiller ut, spilt ut, spilles ut
  - utdeling, dele ut, deles ut, delt ut, utdelt, dele, giv, gi ut
  - giver, giveren, dealer
  - stokke, stokker, stokkes, blande, stokke om
  - spare, sparer
  - lage, lager
  - >-
    spillere, personer, deltakere, stykker, stk, pers, mange kan spille, mange kan være, mange må man være,
    mange må vi være, mange kan man være, mange kan vi være, for 2, for 3, for 4, for 5, for 6,
    for to, for tre, for fire, for fem, vi er 2, vi er 3, vi er 4, vi er 5, vi er 6, vi er to, vi er tre,
    vi er fire, vi er fem, 2 spille, 3 spille, 5 spille, to spille, tre spille, fem spille
  - gå ut, går ut, gikk ut, gått ut, avslutte
  - teller, verdt, verdi, kortverdi, regner, telle opp
  - poeng, poengberegning, poenggivning, poengregning, poengtelling, poengsum, poengsystem, opptelling, score, p
  - minus, minuspoeng, trekk i poeng
  - melde, melding, meldt, by, byr, bydd, bød, bud, budrunde, budgivning, budgiver
  - makker, partner, medspiller, lagkamerat
  - etterlyse, etterlyst, etterlysning, be om, ber om, ba om, bedt om, spørre etter, spør etter, spurte etter, rope på
  - byttekort, pott, katt, kitty, ekstrakort
  - trekkbunke, bunke, stokk, kortstokk, talong, kortbunke
  - trekke, trakk, trukket
  - kaste, hive, sake
  - kastehaug, kastebunke, haug
  - gruppe, sett, tress
  - rekke, serie, sekvens, stige, straight, på rad, løp
  - banke, banking, knocke, knock, knakke
  - dødvekt, deadwood, restpoeng
  - undercut, underkutt, underslag
  - legge av, avlegging, lagt av
  - tabbe, rydding, svipp, sweep, svupper, tabb
  - bygg, bygging, bygd, bygde
  - doble, dobbel, dobbelt, dobling
  - likt, uavgjort, like mange, like mye, poenglikhet
  - høy, høyt, høyest, høyere, størst, best
  - lav, lavt, lavest, lavere
  - tom, tomt, brukt opp, tømme, tømt
  - glemmer, glemt, gløymde
  - si, sier, sa, sagt, rope, ropt
  - ta, tar, tok, tatt, tas, ta inn, tar inn, tok inn, tatt inn, plukke
  - legge, la, lagt
  - vinner, vant, vunnet, seier
  - vri, vrir, vridd, vridde, bytte farge, skifte farge, endre farge, velge farge
  - pass, passe, passet, stå over, står over
  - følge, bekjenne, fulgte, fulgt
  - egen, eget, egne
  - andres, annen, annens, motspiller, motstander, motpart, hans, hennes
  - flere, samtidig, på én gang, på en gang, på engang
  - slutt, ferdig, slutter
  - rest, til overs, gjenværende, resterende
  - taktikk, strategi, tips, triks, råd, lurt, lønner, bør, smart
  - klarer, greier, klarte, greide, klart
  - ryker, røk, tapte, taper, tapt, bet, bom, klarer ikke, klarte ikke, ikke klarer, ikke klarte, greier ikke, ikke greier
  - robber, rubber
  - hånd, hender, hand
  - barn, unger, småbarn, kids, åring, barnebarn
  - datamaskin, pc, data, maskin, computer, robot, bot, ai, cpu
  - nett, internett, dekning, wifi, mobildata
  - forskjell, skiller, ulik, annerledes, vs, kontra
  - uenig, krangel, krangler, diskusjon, uenighet
  - oppgave, øvelse, øve, øving, quiz, trene, trening
  - variant, versjon, type, utgave
  - ny, nytt, nye
  - joker, jokerkort
  - sende, sender, sendt, sending
  - sjanse, sjansen, sjanser
  - utskrift, skrive ut, skriv ut, skrives ut, printe, print, printe ut
  - mål, spiller man til, spiller vi til, spiller dere til, spilles til, spille til

# Andre måter å spørre på, med komma mellom. De vises ikke. Foran står navnet på en regel eller
# adressen til en side, og * betyr hvilket som helst spill.
stikkord:
  "#spill": kortspill, alle kortspill, kortspill for to, kortspill for barn, kortspill for mange, enkle raske kortspill, liste
  "#hytta": offline, uten nett, laste ned, hytta, installere app, flymodus
  dommer/: er trekket lov, sjekke et trekk, hvem har rett, avgjøre uenighet, dømme
  feil-ved-bordet/: noen gjorde en feil, straff for feil, juks, regelbrudd
  feil-ved-bordet/#feilgiv: feilgiv, feil giv, ga feil, delte ut feil, omgiv
  feil-ved-bordet/#forste-giver: første giver, velge trekke om giver
  feil-ved-bordet/#kortstokken: mangler et kort i kortstokken
  uenige/: uenige om reglene, vanlige spørsmål, faq
  husregler/: lage egne regler, våre regler, legge inn lagre husregler, endre tilpasse reglene, vi spiller annerledes
  husregler/sammenlign/: sammenligne regelsett, forskjell mellom regelsett
  poeng/: poengblokk, kalkulator, poengkalkulator, poengteller, føre poeng, regnskap, poengskjema, holde styr på stillingen, notere skrive poeng
  spill/: mot datamaskinen, online, alene, på nett gratis
  oppgaver/: test deg selv
  mine/: lagrede partier, det jeg har lagret, fortsette partiet
  ordliste/: ord og uttrykk, begreper, ordbok
  kilder/: hvor kommer reglene fra, hvem står bak, cookies
  kilder/#meld-feil: fant en feil, kontakt, tilbakemelding
  skriv/: bidra, legge til nytt spill
  "*/": hvor mange spillere, alder, hvor gammel, hvor lang tid tar det, kortversjon, enkelt
  "*/?ark": utskrift, pdf, regelark, jukselapp, huskelapp
  "*/laer/": lære, nybegynner, aldri spilt før, steg for steg
  "*/taktikk/": taktikk, taktikk for å vinne, bli god bedre, hvordan vinne oftere
  "*/varianter/": varianter, andre måter, regelsett
  "*/feil-ved-bordet/#feilgiv": feilgiv
  "*/feil-ved-bordet/#vist-kort": så kortet, mistet et kort, viste kortene
  "*/feil-ved-bordet/#ulovlig-banking": banket med for mye dødvekt, feil banking
  "*/poeng/": poengblokk, kalkulator, poengkalkulator, poengteller, føre poeng, regnskap, poengskjema
  "*/spill/": mot datamaskinen, online, på nett gratis
  "*.giv": utdeling, hvor mange kort, hvor mange kort deles ut til hver, hvor mange kort begynner man med, hvor mange kort på hånden, hvor mange kort med spillere, joker, hvem er giver, oppsett
  "*.tur": hvem begynner, hvilken vei, med eller mot klokka
  "*.mal": hvordan vinner man, hvor mange poeng for å vinne, hvor langt lenge, når er det slutt, poenggrense, først til, mål
  "*.poeng": poeng, hvor mange poeng får man, poengtabell
  "*.lag": lag, to mot to, fire spillere på lag, makker, i par
  "*.folge-farge": har ikke fargen, tom for en farge, må man stikke legge over, må man legge høyere, må man legge samme farge, renons, har ikke spar hjerter ruter kløver
  "*.stikk": hvem tar får stikket, hva slår hva i stikket, høyeste kort
  "*.trumf": hva er trumf, hvem velger trumf, trumffarge
  "*.tom-bunke": tomt for kort, ingen flere kort igjen å trekke, stokke på nytt, snu kastehaugen
  "*.resten": resten på bordet til slutt, siste stikk
  "*.kombinasjon": må rekke ha samme farge, hvor mange kort i en rekke, tre like, par, gyldig kombinasjon
  "*.nettopp-tatt": kaste samme kort tilbake
  "*.legge-ut": kan ikke ta noe
  amerikaner.bud: melde, minste høyeste melding, kan man melde lavt, melde over, melde likt
  amerikaner.pass: alle passer, ingen melder, melde etter pass
  amerikaner.amerikaner: ta alle stikk alene, poeng for å klare amerikaner
  amerikaner.byttekort: vise se byttekortene, kortene i midten, kortene til overs, legge bort kort
  amerikaner.etterlysning: etterlyse kort man har selv, velge finne makker
  amerikaner.makker: hemmelig makker, hvem er på lag, hvordan får man makker
  amerikaner.poeng: minus, ryker på meldingen, flere færre stikk enn meldt, poeng til makker, poeng til de andre, for få stikk
  gin-rummy.ess: dame konge ess, ess etter over konge, rundt hjørnet
  gin-rummy.ett-sted: samme kort i både gruppe og rekke
  gin-rummy.banke: grense for å banke, må man banke, hvor lite for å banke, gå ut
  gin-rummy.legge-av: legge på kortene til den som banket
  gin-rummy.dod-runde: trekkbunken er tom, ingen banker, to kort igjen
  gin-rummy.undercut: mindre enn den som banket, likt etter banking, banket og tapte
  gin-rummy.gin: bonus for gin, poeng for gin, null dødvekt
  gin-rummy.big-gin: alle 11 kort
  gin-rummy.strekbonus: bonus for hver vunnet runde, box line bonus
  gin-rummy.shutout: motspilleren har null poeng, blank
  kasino.giv: nye kort på bordet, fylle på bordet, tom for kort på hånden
  kasino.giv.poengkort: ess og store kasino på bordet fra start
  kasino.verdi.hand: ess 1 eller 14, spar 2 teller 15, ruter 10 teller 16, store kasino, lille kasino
  kasino.verdi.bildekort: hva teller bildekort, kan knekt dame konge ta sum, bygge med bildekort, knekt 11 dame 12 konge 13
  kasino.ta: ta sum, ta flere kombinasjoner, ta både likt kort og sum
  kasino.ta.tvang: la kort ligge, må man ta alt, må man ta inn
  kasino.bygg: bygge
  kasino.bygg.kort: bygge uten å ha kortet på hånden
  kasino.bygg.ta: stjele bygg, ta motspillerens bygg, dele opp bygg
  kasino.bygg.videre: bygge oppå andres bygg, øke bygg, bygge om
  kasino.bygg.eget: øke eget bygg, bygge videre på eget bygg
  kasino.bygg.doble: låse bygg, dobbelt bygg
  kasino.bygg.beholde: bruke kortet man bygde til på noe annet
  kasino.bygg.plikt: må man ta bygget neste tur, vente med å ta bygget
  kasino.tabbe: tabbe, poeng for tabbe, ta alle kortene på bordet, tabbe med siste kort, markere tabbe
  kasino.tabbe.stryking: begge får tabbe, nulle utligne tabber
  kasino.sisten: siste utdeling, si sisten
  kasino.siste-stikk: resten på bordet til slutt, poeng for siste stikk
  kasino.poeng: poeng for ess, hvor mange poeng totalt i en runde, poengkort
  kasino.poeng.flest: like mange spar, like mange kort, poeng for flest kort
  krypkasino.ta: la kort ligge
  krypkasino.tabbe: poeng straff for tabbe
  krypkasino.bildekort: knekt dame konge på bordet
  mulle.mulle: to helt like kort, poeng for mulle
  mulle.poeng: tabbe, hvem vinner
  norsk-whist.melding: hvordan melder man, melde med rødt eller svart kort, nolo, alle passer
  norsk-whist.stikk: er det trumf
  norsk-whist.grand: ryker i grand, dobbelt poeng
  norsk-whist.pass: færrest stikk, unngå stikk
  rummy.ess: ess etter over konge, konge ess 2 rundt hjørnet, ess 2 3
  rummy.tur: ta fra kastehaugen, ta flere kort hele kastehaugen, må man trekke
  rummy.legge-pa: bygge videre på andres kort, dele opp rekke
  rummy.per-tur: legge ned to rekker grupper i samme tur runde
  rummy.egen-forst: åpne før man legger på
  rummy.poeng: hva teller ess og bildekort, gå ut med alt på en gang, dobbelt poeng, kort igjen på hånden
  vri-atter.giv: startkort eller første kort er åtter, snur opp åtter
  vri-atter.legge: rød på rød, svart på svart, samme tall
  vri-atter.atter: vri, åtter, vri til samme farge, må åtteren ha samme farge, legge åtter når som helst, åtter på alt
  vri-atter.flere-like: legge to tre like
  vri-atter.forste-tur: vri i første runde, begynne med åtter
  vri-atter.trekke: kan ikke legge, ingen kort passer, legge kortet man trakk, trekke tre kort, trekke til man kan legge, si pass
  vri-atter.frivillig-trekk: må man bruke åtteren, spare åtteren, må man legge
  vri-atter.toer: trekk to, pluss 2, toer på toer
  vri-atter.knekt: hoppe over neste
  vri-atter.ess: snu retning
  vri-atter.olsen: si Olsen, nest siste kort, straff, si fra om siste kort, uno
  vri-atter.ut-pa-atter: åtter som siste kort, vinne slutte med åtter
  vri-atter.poeng: hva er åtteren verdt
  whist.giv: rekkefølge på kortene, hvor sitter makker
  whist.taushet: gi tegn signal til makker, prate, jukse
  whist.renons: renons, straff, fulgte ikke farge, la feil farge, fargesvik
  whist.poeng: trekk, hvor mange stikk må man ha
  whist.robber: best av tre
  kasino/varianter/: forskjell på nordisk og klassisk, engelske regler
  kasino/familien/: hvilke typer kasino, alle varianter
  kasino/historie/: opprinnelse, hvor kommer det fra, hvor gammelt er spillet
  kasino/smyg/: omvendt kasino
  kasino/sparkasino/: sparkasino
  kasino/trekkasino/: trekkasino, trekke nytt kort
  bondebridge.runder: utdeling, hvor mange kort, hvor mange runder
  bondebridge.ikke-ga-opp: summen av meldingene, siste melder
  femhundre.apning: ta hele bunken kastebunken, åpne
  femhundre.haugen: straff for å ta bunken, 50 minus
  femhundre.stikk: tre like, gyldig kombinasjon, legge ned
  gurka.ute: hvor mange poeng for å ryke ut, poenggrense
  hopp-i-havet.hopp: fiske, trekke fra havet
  idiot.tier: snu bunken, slå ut haugen, brenne
  idiot.skjulte-kort: blinde kort, kortene som ligger ned
  mattis.ta-opp: kan ikke stikke, plukke opp
  spardame.slem: skyte månen, ta alle hjerter
  idiot.bytte: byttekort, bytte kort før man begynner
  poker.rangering: pokerhender, rekkefølge på hendene, beste hånd, hva er best
  poker.fem-kort: kicker
  poker.lik-hand: split pot, delt pott
  poker.melding: call, raise, fold, check
  poker.sidepott: all in, side pot
  blackjack.trekk: hit, stand
  blackjack.sprekk: bust
  blackjack.doble: double down
  blackjack.gi-opp: surrender
  cribbage.krybbe: crib
  cribbage.utlegg: pegging
  bridge.sone: faresonen, vulnerable
  bridge.utspill: dummy
  canasta.sperret: frossen fryst haug, fryse, sakehaug
