people:
  stoll:
    name: Stoll (m), butler, man, servant, mr, buttonhole / Stoll (m), Diener, Butler, Mann, Herr, Knopfloch
    in: hall
    text:
      - en: >-
          A long grey man in a tailcoat. He is holding a tray of champagne, level, as he has since the lights went out.
        de: Ein langer grauer Mann im Frack. Er hält ein Tablett mit Sekt, waagerecht, seit das Licht ausging.
      - if: not found study_key
        en: In his buttonhole is a chewed stalk.
        de: In seinem Knopfloch steckt ein abgekauter Stiel.
    greet:
      en: >-
        [Stoll], the butler, stands at the foot of the stairs with a tray.
      de: Am Fuß der Treppe steht [Stoll], der Diener, mit einem Tablett.
    refuse:
      en: >-
        “Most interesting,” says Stoll, without looking.
      de: „Sehr interessant“, sagt Stoll, ohne hinzusehen.
    shrug:
      en: >-
        “I could not say,” says Stoll, in the tone of a man who could.
      de: „Das entzieht sich meiner Kenntnis“, sagt Stoll, dem sich nichts entzieht.
    on:
      - do: talk
        if: not met_stoll, not power
        then: set met_stoll
        en: >-
          “Stoll. You find us somewhat in the dark. The master and mistress are in the east wing and have been detained
          by the door. You will want the cellar, I imagine, and before that a light. I would offer you a glass, but they
          are counted.”
        de: >-
          „Stoll. Sie treffen uns ein wenig unbeleuchtet an. Die Herrschaften befinden sich im Ostflügel und sind durch
          die Tür verhindert. Sie werden in den Keller wollen und zuvor ein Licht benötigen. Ich böte Ihnen ein Glas an,
          aber sie sind abgezählt.“
      - do: talk
        if: power
        en: >-
          “One can see the dust now,” says Stoll. “But I am sure you meant well.”
        de: „Nun sieht man den Staub“, sagt Stoll. „Aber Sie haben es gewiss gut gemeint.“
      - do: talk
        en: Stoll inclines his head by one degree.
        de: Stoll neigt den Kopf um ein Grad.
      - do: take, taste
        label: Take a glass / Ein Glas nehmen
        en: The tray withdraws by exactly the length of your arm. “They are counted.”
        de: Das Tablett weicht um genau eine Armlänge zurück. „Sie sind abgezählt.“
      - with: carnation
        do: give
        then: lose carnation, give study_key, start buttonhole
        en: >-
          You put it in for him, since his hands are full. Something like blood returns to his face. “Left waistcoat
          pocket,” he says. “I did not see you take it.”
        de: >-
          Du steckst sie ihm an, er hat ja die Hände voll. Etwas wie Farbe kehrt in sein Gesicht zurück. „Linke
          Westentasche“, sagt er. „Ich habe nicht gesehen, dass Sie ihn genommen haben.“
      - with: slippers
        then: set shod
        en: >-
          “On the feet, if you would.” You step into them, boots and all, and he clears the stairs.
        de: „An die Füße, wenn ich bitten darf.“ Du steigst samt Stiefeln hinein, und er gibt die Treppe frei.
      - with: order
        en: >-
          “I have read it. I do not tire of it.”
        de: „Ich habe sie gelesen. Man liest sie immer wieder gern.“
      - with: letter
        en: >-
          “That is addressed to the master. I have been not noticing it for some time.”
        de: „Der ist an den gnädigen Herrn gerichtet. Ich übersehe ihn seit geraumer Zeit.“
      - with: herring
        en: >-
          “The cat is served in the library.”
        de: „Für den Kater wird in der Bibliothek serviert.“
      - with: stocking
        en: Stoll closes his eyes. “I assume that it is for the generator. I shall go on assuming so.”
        de: Stoll schließt die Augen. „Ich nehme an, er ist für das Aggregat. Ich werde das auch weiterhin annehmen.“
      - with: wheel
        en: >-
          “Madam carried that past me, under her stole. I said that it was a mild evening. It belongs in the pump room.”
        de: >-
          „Das trug die gnädige Frau unter der Stola an mir vorbei. Ich bemerkte, es sei ein milder Abend. Es gehört in
          den Pumpenraum.“
      - with: fuse
        en: >-
          “So that is what it looks like.” He studies it without rancour. “I had imagined something larger.”
        de: „So sieht sie also aus.“ Er betrachtet sie ohne Groll. „Ich hatte sie mir größer vorgestellt.“
    topics:
      - topic: >-
          midnight, wish, plans, future, himself, Stoll, tray / Mitternacht, Wunsch, Pläne, Zukunft, Stoll, Tablett,
          Dienstschluss
        if: running
        en: >-
          “What I should do at midnight? I have given it some thought. I should put this down.” He looks at the tray.
          “Then I have a sister in Husum. One would have to see how much of Husum is left. But it is not for me to hurry
          the family.”
        de: >-
          „Was ich um Mitternacht täte? Ich habe darüber nachgedacht. Ich würde dies hier abstellen.“ Er sieht auf das
          Tablett. „Sodann habe ich eine Schwester in Husum. Man müsste sehen, was von Husum noch da ist. Aber es steht
          mir nicht zu, die Herrschaften zu drängen.“
      - topic: the doctor, Sauer, guests, party / der Arzt, Sauer, Sanitätsrat, Gäste, Fest, Doktor
        if: found flame
        en: >-
          “The guests felt their way to the gate and were gone. I understand that they have since died, which is a great
          saving in thank-you letters. Dr Sauer left first. He had had a word with Madam during the soup, and did not
          care to stay for the fish.”
        de: >-
          „Die Gäste tasteten sich zum Tor und waren fort. Wie ich höre, sind sie inzwischen verstorben, was viele
          Dankschreiben erspart. Sanitätsrat Sauer ging als Erster. Er hatte bei der Suppe ein Wort mit der gnädigen
          Frau gewechselt und mochte den Fisch nicht abwarten.“
      - topic: the time, clock, date, year, rain / die Uhrzeit, Uhr, Datum, Jahr, Regen, Zeit
        en: >-
          “Thirteen minutes to twelve.” You mention that it is 1988. “Outside, possibly. I go off duty at midnight, and
          so I try not to dwell on it.”
        de: >-
          „Dreizehn vor zwölf.“ Du erwähnst, dass wir 1988 haben. „Draußen mag das sein. Ich habe um Mitternacht
          Dienstschluss und versuche daher, nicht zu viel daran zu denken.“
      - topic: >-
          the power cut, fault, electricity, cellar, generator, fuse, job, happened / der Stromausfall, Strom, Störung,
          Keller, Aggregat, Sicherung, Generator, passiert, geschehen
        en: >-
          “It was during the last waltz. Madam had stepped out for a moment and had just come back, a little out of
          breath, when the door closed and all went dark. I draw no conclusions. There is a generator across the yard.”
        de: >-
          „Es geschah beim letzten Walzer. Die gnädige Frau war kurz hinausgegangen und eben zurück, etwas außer Atem,
          da fiel die Tür zu, und es war finster. Ich ziehe keine Schlüsse. Jenseits des Hofes steht ein Aggregat.“
      - topic: the light, candle, matches, cat, torch, dark / das Licht, Kerze, Streichhölzer, Kater, Katze, Lampe
        if: not found flame
        en: >-
          “There is a candle in the dining room, as a deterrent. The matches are administered by the cat. He is open to
          bribes.”
        de: >-
          „Im Speisezimmer gibt es eine Kerze, zur Abschreckung. Die Streichhölzer verwaltet der Kater. Er ist
          bestechlich.“
      - topic: >-
          the family, master, mistress, Funk, Balthasar, Adele, Lotte, wife, house / die Familie, Herrschaften, Funk,
          Balthasar, Adele, Lotte, Frau, Haus
        en: >-
          “The master invents, and Madam sees to it that he survives. Miss Lotte is their niece. She is upstairs. I
          advise you to sign nothing.”
        de: >-
          „Der gnädige Herr erfindet, und die gnädige Frau sorgt dafür, dass er es überlebt. Fräulein Lotte ist die
          Nichte. Sie ist oben. Ich rate, nichts zu unterschreiben.“
      - topic: >-
          the last electrician, Kruse, ghost, colleague, fitter / der letzte Monteur, Kruse, Geist, Gespenst, Kollege,
          Elektriker
        en: >-
          “Mr Kruse called in 1927, and Madam saw him out. Some years ago he came back, without using the door. He keeps
          to the cellar. I have not announced him.”
        de: >-
          „Herr Kruse sprach 1927 vor, und die gnädige Frau geleitete ihn hinaus. Vor einigen Jahren kam er wieder, ohne
          die Tür zu benutzen. Er hält sich im Keller auf. Ich habe ihn nicht gemeldet.“
      - topic: >-
          the slippers (pl), stairs, boots, upstairs, cook / die Pantoffeln (pl), Treppe, Stiefel, Filzpantoffeln,
          Köchin
        if: not shod
        en: >-
          “In the kitchen. Cook has left us, but her arrangements remain.”
        de: „In der Küche. Die Köchin hat uns verlassen, ihre Vorkehrungen bestehen fort.“
      - topic: >-
          the keys (pl), study, buttonhole, carnation, stalk, flower, door / die Schlüssel (pl), Arbeitszimmer,
          Knopfloch, Nelke, Stiel, Blume, Ledertür
        if: not found study_key
        then: start buttonhole
        en: >-
          “I hold the key to the study. Keys are issued by the butler, however, and the cat has eaten my carnation.
          Without a carnation I am merely a man with a tray. They grow in the greenhouse.”
        de: >-
          „Ich verwahre den Schlüssel zum Arbeitszimmer. Schlüssel gibt jedoch nur der Erste Diener aus, und der Kater
          hat meine Nelke gefressen. Ohne Nelke bin ich lediglich ein Mann mit einem Tablett. Sie wachsen im
          Gewächshaus.“

  lotte:
    name: Lotte (f), girl, child, Charlotte, niece / Lotte (f), Mädchen, Kind, Charlotte, Nichte
    in: nursery
    en: >-
      Plaits, a nightdress, a pencil behind one ear. She has the eyes of someone who has read every book in the house
      twice, including the ledgers.
    de: >-
      Zöpfe, Nachthemd, Bleistift hinterm Ohr. Sie hat den Blick eines Menschen, der jedes Buch im Haus zweimal gelesen
      hat, auch die Kontobücher.
    greet:
      - en: >-
          [Lotte] sits behind the counter, doing the accounts.
        de: Hinter der Theke sitzt [Lotte] und macht Inventur.
      - if: not found petrol
        en: Above her stands a [can] of petrol.
        de: Über ihr steht eine [Kanne] Benzin.
    refuse:
      en: Lotte needs only one look. “No market for it.”
      de: Lotte braucht nur einen Blick. „Dafür gibt es keinen Markt.“
    shrug:
      en: >-
        “I don’t stock that,” says Lotte.
      de: „Führe ich nicht“, sagt Lotte.
    on:
      - do: talk
        if: not met_lotte
        then: set met_lotte, start market
        en: >-
          “I’m allowed to stay up till midnight,” she says. “Best deal I ever made. You’re from the works, so you need
          petrol. I’ve been expecting you since I bought it all. Five gold pieces.”
        de: >-
          „Ich darf bis Mitternacht aufbleiben“, sagt sie. „Das beste Geschäft meines Lebens. Du bist vom Werk, also
          brauchst du Benzin. Ich rechne mit dir, seit ich es aufgekauft habe. Fünf Goldstücke.“
      - do: talk
        en: >-
          “Buying, or just breathing on the goods?”
        de: „Kaufst du was, oder atmest du nur die Ware an?“
      - with: letter
        en: >-
          “Aunt’s cipher. She moves it on by one every time I have a cake. It’s been very easy lately.”
        de: >-
          „Tantes Geheimschrift. Bei jeder Geburtstagstorte rückt sie eins weiter. In letzter Zeit muss man sich nicht
          oft umstellen.“
      - with: torch
        en: >-
          She unscrews it, reads the batteries and screws it up again. “Made in Hong Kong. So it goes on out there.” She
          writes something down. “No, thank you. But that was worth knowing.”
        de: >-
          Sie schraubt sie auf, liest die Batterien und schraubt sie wieder zu. „Made in Hong Kong. Es geht also weiter
          da draußen.“ Sie notiert sich etwas. „Nein, danke. Aber gut zu wissen.“
      - with: song
        en: >-
          “Uncle wrote that. Morning bird, noon bird, evening bird, night bird. The crow isn’t in it. The crow was just
          cheap.”
        de: >-
          „Das hat der Onkel gedichtet. Morgenvogel, Mittagsvogel, Abendvogel, Nachtvogel. Die Krähe kommt nicht vor.
          Die Krähe war bloß billig.“
    topics:
      - topic: the future, tomorrow, morning, wish, plans / die Zukunft, morgen, Wunsch, Pläne
        if: found petrol
        en: >-
          “I’ve got a loose tooth,” says Lotte. “I’ve had it since 1927. It’s worth fifty pfennigs, and I can’t get at
          the capital.” She wobbles it. “And I’d like to know what I look like when I’m finished.”
        de: >-
          „Ich habe einen Wackelzahn“, sagt Lotte. „Seit 1927. Der ist fünfzig Pfennig wert, und ich komme nicht an das
          Kapital.“ Sie wackelt daran. „Und ich wüsste gern, wie ich aussehe, wenn ich fertig bin.“
      - topic: the petrol, can, fuel, gasoline, gas / das Benzin, Kanne, Kanister, Sprit
        do: buy
        label: Buy the petrol (5 gold) / Benzin kaufen (5 Gold)
        if: gold 5, not found petrol
        then: pay 5, give petrol, start market
        en: >-
          She bites each coin, including the muddy ones, and writes a receipt. Then, not looking up: “If it works, will
          it be tomorrow? I’d be interested. Purely as a business.”
        de: >-
          Sie beißt auf jede Münze, auch auf die schlammigen, und schreibt eine Quittung. Dann, ohne aufzusehen: „Wenn
          es klappt, wird es dann morgen? Würde mich interessieren. Rein geschäftlich.“
      - topic: the petrol, can, fuel, gasoline, gas / das Benzin, Kanne, Kanister, Sprit
        do: buy
        label: Buy the petrol (5 gold) / Benzin kaufen (5 Gold)
        if: not gold 5, not found petrol
        then: start market
        en: >-
          “Five gold pieces. Not paper. I was here in 1923.”
        de: „Fünf Goldstücke. Kein Papiergeld. Ich habe 1923 mitgemacht.“
      - topic: the gold, money, coins, pieces, price / das Gold, Geld, Münzen, Goldstücke, Preis
        if: not found petrol
        en: >-
          “Guests lose it sitting down, or throw it in the water on purpose. I’d fetch it myself, but then I’d have no
          customers.”
        de: >-
          „Gäste verlieren es im Sitzen oder werfen es mit Absicht ins Wasser. Ich würde es ja selbst holen, aber dann
          hätte die Kundschaft keins.“
      - topic: her age, birthday, birthdays, old, Lotte, herself / das Alter, Geburtstag, alt, Lotte
        en: >-
          “Seventy, by my books. But it only counts if there’s cake, and the last cake was in May 1927.”
        de: „Siebzig, nach meinen Büchern. Aber es zählt nur mit Torte, und die letzte Torte gab es im Mai 1927.“
      - topic: >-
          her aunt, Adele, uncle, Balthasar, birds, song, door, whistles / die Tante, Adele, Onkel, Balthasar, Vögel,
          Lied, Tür, Vogelpfeifen
        en: >-
          “She was crying before the dessert, and then she borrowed the gardener’s spanner. Her door works with their
          song. It’s on the piano. Uncle does everything back to front.”
        de: >-
          „Sie hat vor dem Nachtisch geweint und sich dann vom Gärtner den Schraubenschlüssel geliehen. Ihre Tür geht
          mit dem Lied auf, das auf dem Flügel liegt. Der Onkel macht immer alles von hinten.“
      - topic: the cap, Kruse, ghost, attic / die Mütze, Kruse, Geist, Dachboden, Dienstmütze
        if: started colleague, not cap_back
        en: >-
          “My night watchman has it, in the attic. Take it. He was no good.”
        de: „Die hat mein Nachtwächter, auf dem Dachboden. Nimm sie ruhig. Er hat sich nicht bewährt.“

  kruse:
    name: >-
      Kruse (m), ghost, man, electrician, colleague, fitter / Kruse (m), Geist, Mann, Monteur, Kollege, Gespenst,
      Elektriker, Herr
    in: switchroom
    if: not relieved
    en: A stocky man in the works uniform of 1927. You can read the meter through him, which is handy.
    de: >-
      Ein untersetzter Mann in der Werksuniform von 1927. Man kann durch ihn hindurch den Zähler ablesen, was praktisch
      ist.
    greet:
      en: In front of it all, arms folded and slightly transparent, stands a [ghost]. His badge says Kruse.
      de: >-
        Vor alledem steht, mit verschränkten Armen und leicht durchsichtig, ein [Geist]. Auf seinem Namensschild steht
        Kruse.
    refuse:
      en: >-
        “Not on my list,” says Kruse.
      de: „Steht nicht auf meiner Liste“, sagt Kruse.
    shrug:
      en: >-
        “Other department,” says Kruse.
      de: „Andere Abteilung“, sagt Kruse.
    on:
      - do: talk
        if: cap_back, pliers_back, tin_back
        en: >-
          “All present. Sign the [logbook], and she’s yours.”
        de: „Alles da. Unterschreib im [Dienstbuch], dann ist es deine Baustelle.“
      - do: talk
        if: not met_kruse
        then: set met_kruse, start colleague
        en: >-
          “The relief, is it? Took your time. No, I didn’t die here, I died in 1961, in bed, very nice. But I had a job
          open, and it nagged. I’d hand over to you this minute, only I can’t without my kit. Cap, pliers, lunch tin.
          She had me out of the door that fast.”
        de: >-
          „Die Ablösung? Wird auch Zeit. Nee, hier gestorben bin ich nicht, gestorben bin ich 1961, im Bett, war ganz
          nett. Aber ich hatte noch einen Vorgang offen, und so was lässt einem ja keine Ruhe. Ich würd sofort
          übergeben, geht nur nicht ohne Ausrüstung. Mütze, Zange, Henkelmann. So schnell, wie die mich vor die Tür
          gesetzt hat.“
      - do: talk
        text:
          - en: Kruse counts on his fingers.
            de: Kruse zählt an den Fingern ab.
          - if: not cap_back
            en: >-
              “Cap.”
            de: „Mütze.“
          - if: not pliers_back
            en: >-
              “Pliers.”
            de: „Zange.“
          - if: not tin_back
            en: >-
              “Lunch tin.”
            de: „Henkelmann.“
      - do: touch
        en: Like reaching into a refrigerator. “Do you mind,” says Kruse.
        de: Als griffe man in einen Kühlschrank. „Na, na“, sagt Kruse.
      - with: cap
        do: give
        then: lose cap, set cap_back, start colleague
        en: He brushes it with his sleeve. “All this time I’ve had a draught on my head.”
        de: Er fährt mit dem Ärmel darüber. „Die ganze Zeit hat es mir am Kopf gezogen.“
      - with: pliers
        do: give
        then: lose pliers, set pliers_back, start colleague
        en: He opens and shuts them twice. “They stopped these out of my wages. Two marks ten.” He sniffs. “Lobster?”
        de: >-
          Er klappt sie zweimal auf und zu. „Die haben sie mir vom Lohn abgezogen. Zwei Mark zehn.“ Er schnuppert.
          „Hummer?“
      - with: tin
        do: give
        then: lose tin, set tin_back, start colleague
        en: >-
          He reads the note on the lid and for a moment is harder to see. “She went on ahead in ’58,” he says. “She’ll
          have kept something warm.”
        de: >-
          Er liest den Zettel am Deckel und ist einen Moment lang noch schlechter zu sehen. „Meine Erna ist 1958
          schon mal vorgegangen“, sagt er. „Die hat bestimmt was warm gestellt.“
      - with: order
        en: >-
          “So there was a slip. I only came because I saw the house go dark from my bicycle. And without a slip you
          can’t close a job.”
        de: >-
          „Gab also doch einen Zettel. Ich bin ja bloß rein, weil ich vom Rad aus das Licht hab ausgehen sehen. Und ohne
          Zettel kriegst du keinen Vorgang zu.“
      - with: torch
        en: >-
          “Plastic,” he says, and then, because you are a colleague, nothing further.
        de: „Plastik“, sagt er, und dann, weil ihr vom selben Werk seid, nichts weiter.
      - with: fuse
        en: >-
          “There she is. With a magnet? I’d have had the floor up.” He very nearly nods. “It goes in after the
          handover.”
        de: >-
          „Da ist sie ja. Mit 'nem Magneten? Ich hätt den Boden aufgestemmt.“ Beinahe nickt er. „Rein kommt sie nach der
          Übergabe.“
    topics:
      - topic: the works, town, company, colleagues / die Stadtwerke (pl), Werk, Stadt, Kollegen
        en: >-
          You tell him about the computer, the new canteen and the restructuring. He listens closely. “And does the door
          of the stores still stick?” It does. “Well, then,” says Kruse, much comforted.
        de: >-
          Du erzählst vom Computer, von der neuen Kantine und von der Umstrukturierung. Er hört genau zu. „Und die Tür
          vom Lager, klemmt die noch?“ Die klemmt noch. „Na also“, sagt Kruse, sehr getröstet.
      - topic: >-
          the kit, cap, pliers, lunch, tin, things, tools, equipment / die Ausrüstung, Mütze, Zange, Henkelmann, Sachen,
          Werkzeug
        then: start colleague
        en: >-
          “The child had my cap off me and took it up to the attic. Cook borrowed the pliers for the lobster. And my
          soup she warmed up and put in the dumbwaiter, just as the last of the current ran out.”
        de: >-
          „Die Mütze hat mir die Kleine abgeschwatzt und auf den Dachboden geschleppt. Die Zange wollte die Köchin für
          den Hummer. Und meine Suppe hat sie warm gemacht und in den Speiseaufzug gestellt, mit dem letzten Rest
          Strom.“
      - topic: >-
          the fault, fuse, power, water, vault, valve, wheel, job / die Störung, Sicherung, Strom, Wasser, Gewölbe,
          Ventil, Handrad
        en: >-
          “Fault, my foot. The fuse is down in the vault, under half the pond. And the wheel off the drain valve she
          took upstairs, where the old man keeps his valuables. Neat work. I’d have had her as an apprentice.”
        de: >-
          „Von wegen Störung. Die Sicherung liegt unten im Gewölbe, unterm halben Teich. Und das Rad vom Ablassventil
          hat sie nach oben gebracht, wo der Alte seine Wertsachen hat. Saubere Arbeit. Die hätte ich als Lehrling
          genommen.“
      - topic: the main switch, key, lock, Adele, lady / der Hauptschalter, Schlüssel, Schloss, Adele, Dame
        en: >-
          “Locked it and hid the key. Never said where. But that sort always writes it down, to somebody, and then
          doesn’t post it.”
        de: >-
          „Abgeschlossen und den Schlüssel versteckt. Wo, hat sie nicht gesagt. Aber so eine schreibt das immer auf, an
          irgendwen, und schickt es dann nicht ab.“
      - topic: being dead, death, afterlife, himself, Kruse, Erna / das Jenseits, Tod, Sterben, Kruse, Erna
        en: >-
          “Can’t tell you much. I only got as far as the porter’s lodge.”
        de: „Kann ich nicht viel zu sagen. Ich bin nur bis zum Pförtner gekommen.“
