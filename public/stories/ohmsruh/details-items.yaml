details:
  story:
    mentions: >-
      time, moment, minutes, hours, day, night, week, year, morning, inches, yards, breadth, corner, house, nothing,
      someone / Zeit, Augenblick, Moment, Minuten, Stunden, Tag, Nacht, Woche, Jahr, Morgen, November, Meter,
      Zentimeter, Handbreit, Ecke, Haus
    parts:
      - name: the floor, ground / der Boden, Fußboden
        en: It bears your weight, which is all you ask of a customer’s floor.
        de: Er trägt dich. Mehr verlangst du bei der Kundschaft nicht.
      - name: the wall / die Wand, Wände, Mauer
        en: Solid work. You could tell where the cables run by knocking, but that is not the trouble here.
        de: Solide Arbeit. Durch Klopfen fändest du heraus, wo die Leitungen liegen, aber daran liegt es hier nicht.
      - name: the ceiling / die Decke
        if: not in drive, not in yard, not in pond, not in veranda
        en: It is where you would expect. In this house that is something.
        de: Sie ist da, wo man sie vermutet. Das will in diesem Haus etwas heißen.
      - name: the air / die Luft
        en: Vintage 1927, and hardly used.
        de: Jahrgang 1927, kaum gebraucht.
      - name: the dust / der Staub
        en: It was about to settle.
        de: Er war gerade dabei, sich zu legen.
      - name: the dark, darkness, shadows / das Dunkel, Dunkelheit, Schatten
        en: Professionally speaking, it is the competition.
        de: Beruflich gesehen ist das die Konkurrenz.
      - name: the overalls (pl), pockets, buckle / die Latzhose, Hose, Gürtelschnalle
        en: Municipal issue, with more pockets than you have ever found.
        de: Städtisches Eigentum, mit mehr Taschen, als du je gefunden hast.
        on:
          - do: take
            en: They are what makes you official.
            de: Erst die macht dich zur Amtsperson.
      - name: the hands (pl), fingers / die Hände (pl), Hand, Finger
        en: Ten fingers. In your trade that counts as a reference.
        de: Zehn Finger. In deinem Beruf gilt das als Empfehlung.
  stoll:
    mentions: lights / -
    on:
      - do: under, behind
        en: Wherever you look, Stoll has turned to face you.
        de: Wo du auch hinsiehst, Stoll hat sich dir bereits zugewandt.
    parts:
      - name: the tray / das Tablett
        en: Silver, with twelve glasses. You could check a spirit level against it.
        de: Silber, mit zwölf Gläsern. Man könnte eine Wasserwaage daran eichen.
        on:
          - do: take, touch, push
            en: “Thank you, but I should not know what to do with the hand.”
            de: „Sehr freundlich, aber ich wüsste nicht, wohin mit der Hand.“
          - do: under
            en: Five fingers in a white glove. They have not trembled yet.
            de: Fünf Finger in einem weißen Handschuh. Gezittert haben sie noch nie.
      - name: the champagne, glass, glasses / der Sekt, Glas, Gläser, Champagner
        en: Every bubble is on its way up.
        de: Jede Perle ist auf dem Weg nach oben.
        on:
          - do: take, taste
            en: The tray withdraws by exactly the length of your arm. “They are counted.”
            de: Das Tablett weicht um genau eine Armlänge zurück. „Sie sind abgezählt.“
      - name: the tailcoat, coat, waistcoat / der Frack, Weste
        en: It has no creases, because he has not given it cause.
        de: Er hat keine Falten, weil Stoll ihm keinen Anlass gibt.
        on:
          - do: take, search, under
            en: “I think not,” says [Stoll].
            de: „Ich denke, nein“, sagt [Stoll].
      - name: the stalk, buttonhole / der Stiel, Knopfloch
        if: not found study_key
        en: It was a carnation. The tooth marks are small and unrepentant.
        de: Das war einmal eine Nelke. Die Bissspuren sind klein und ohne Reue.
        on:
          - do: take
            en: “I prefer it to nothing,” says [Stoll]. “Though not by much.”
            de: „Ich ziehe ihn dem Nichts vor“, sagt [Stoll]. „Wenn auch knapp.“
  lotte:
    also: eyes, ear / Blick, Ohr, Menschen
    mentions: book, stands / Buch
    parts:
      - name: the plaits (pl), hair / die Zöpfe (pl), Haare
        en: Done for the night, once.
        de: Für die Nacht geflochten, ein einziges Mal.
        on:
          - do: take, touch
            en: “That will be two marks,” says [Lotte], “and I scream.”
            de: „Macht zwei Mark“, sagt [Lotte], „und ich schreie.“
      - name: the nightdress / das Nachthemd
        en: Flannel, with sleeve protectors.
        de: Flanell, mit Ärmelschonern.
      - name: the pencil / der Bleistift
        en: Red at one end and black at the other. The red end has never been sharpened.
        de: An einem Ende rot, am anderen schwarz. Das rote ist nie gespitzt worden.
        on:
          - do: take
            en: “Working capital,” says [Lotte].
            de: „Betriebsvermögen“, sagt [Lotte].
      - name: the accounts (pl), ledgers / die Kontobücher (pl), Inventur
        en: One long business day, carried forward.
        de: Ein einziger langer Geschäftstag, mit Übertrag.
        on:
          - do: take, read, search, open
            en: >-
              [Lotte] puts her arm round them. “Are you from the tax?”
            de: >-
              [Lotte] legt den Arm darum. „Bist du vom Finanzamt?“
  kruse:
    also: arms / Armen
    on:
      - do: behind
        en: You can see that from here.
        de: Das siehst du auch von hier.
    parts:
      - name: the uniform / die Werksuniform, Uniform
        en: The same cut as yours, but meant seriously.
        de: Derselbe Schnitt wie bei dir, nur ernst gemeint.
        on:
          - do: take, touch
            en: Your fingers close on cold air.
            de: Deine Finger schließen sich um kalte Luft.
      - name: the badge / das Namensschild
        en: “Kruse, fitter, 2nd class.” It is the most solid part of him.
        de: „Kruse, Monteur II. Klasse.“ Es ist das Festeste an ihm.
        on:
          - do: take
            en: “Earn your own,” says [Kruse].
            de: „Verdien dir selber eins“, sagt [Kruse].
  adele:
    also: eyes / Augen
    mentions: >-
      - / Saal
    parts:
      - name: the dress, hem, silver / das Kleid, Kleides, Saum, Silber
        en: Silver lamé, made for one evening. A thread has been pulled at the sleeve.
        de: Silberlamé, für einen einzigen Abend genäht. Am Ärmel ist ein Faden gezogen.
        on:
          - do: take, touch, under, clean
            en: >-
              [Adele] looks at you, and you remember an appointment.
            de: >-
              [Adele] sieht dich an, und dir fällt ein, dass du zu tun hast.
      - name: the mud / der Teichschlamm, Schlamm
        en: She wears it as if it had been ordered with the dress.
        de: Sie trägt ihn, als wäre er mit dem Kleid bestellt worden.
  balthasar:
    also: feet / -
    mentions: platform, book, steps / Bahnsteig, Schritte
    parts:
      - name: the eyebrows (pl) / die Brauen (pl), Augenbrauen
        en: His fourth pair.
        de: Sein viertes Paar.
      - name: the lips (pl) / die Lippen (pl)
        en: You have done the first aid course. You wish you had not.
        de: Du hast den Erste-Hilfe-Kurs gemacht. Jetzt wäre es dir lieber, du hättest nicht.
  order:
    mentions: telephone, caller, lights, wife / Anrufer, Licht, Frau, Uhr, Nr
    on:
      - do: behind, turn, under
        en: “Do not write on this side.”
        de: „Diese Seite nicht beschriften.“
  torch:
    mentions: decade / Jahrzehnt
  herring:
    mentions: thing, buffet, aspic, room / Einzige, Büfett, Aspik, Nebenzimmer
  candle:
    also: beeswax, wax / Bienenwachs, Wachs
  matches:
    mentions: wick / Docht, Stück
  flame:
    also: wick, wax, warmth / Docht, Wachs
    mentions: works / Stadtwerke
  pole:
    also: ash, brass / Esche, Messinghaken
    mentions: feet / -
  song:
    also: words / Worte
    mentions: >-
      poet, Funk, dawn, noon, dusk, name, hunter, sweetest / Funk, Dichter, Steigen, Mittag, Namen, Abend, Süßeste
  shears:
    mentions: goose, stalk / Gans, Stiel
  oil:
    also: olive / Olivenöl
    mentions: tradesperson / Handwerk
  crank:
    also: iron, square socket / Eisen, Vierkant
    mentions: note, olive / Olivennote
  net:
    mentions: leaves, inventor / Laub, Erfinder
  carnation:
    mentions: sense, humour / Humor
  study_key:
    also: tag, back / Anhänger, Rückseite
    mentions: >-
      - / Kopf
  petrol:
    also: litres / Liter
    mentions: price, crisis / Preis, Ölkrise
  string:
    also: sample / Vermerk, Gratisprobe
  magnet:
    also: hole, top / Hufeisen, Loch, Bogen
  line:
    mentions: fish, iron content / Fische, Eisengehalt
  stocking:
    mentions: partner, road, Baden / Gegenstück, Straße, Baden
  letter:
    mentions: game, places, birthdays / Spiel, Buchstabe, Stellen, Geburtstage
  wheel:
    also: iron, rim / Gusseisen, Rand
    mentions: valve / Ventil
  cap:
    also: brass lightning bolt, ink / Blitz, Messing, Wäschetinte
    on:
      - do: under, search
        en: >-
          The name again, in case: Kruse.
        de: >-
          Noch einmal der Name, sicherheitshalber: Kruse.
  pliers:
    also: handles / Griffe
    mentions: property, electricity works, shape / Eigentum, Elektrizitätswerks, Form
  tin:
    also: lid, pea / Deckel
    mentions: Erna / Erna
    parts:
      - name: the scrap, note / der Zettel
        en: “Don’t be late. Erna.” It is held on with a hairpin.
        de: „Komm nicht so spät. Erna.“ Er ist mit einer Haarnadel festgesteckt.
        on:
          - do: take
            en: It is not written to you.
            de: Der ist nicht an dich.
  fuse:
    mentions: amps, size, jam jar, health / Ampere, Marmeladenglas
  switch_key:
    also: grip / Griff
    mentions: main switch / Hauptschalter
  seal:
    also: pea, twist / Erbse, Stück
    mentions: power, earth, form / Macht, Welt, Antrag
  roll:
    also: crease, paper / Knick, Papier, Drittel
    mentions: way / -
  card:
    mentions: cipher, soup, room / Tänze, Suppe
