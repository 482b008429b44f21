items:
  order:
    name: >-
      the fault report, order, form, paper, job, work, papers / die Störungsmeldung, Auftrag, Formular, Papier, Zettel,
      Schriftliches, Arbeitsauftrag
    en: >-
      “No. 4711. Received by telephone, 9 Nov. 1927, 11.47 p.m. Caller (male) says the lights have gone out, and would
      we please come, whatever his wife says.”
    de: >-
      „Nr. 4711. Fernmündlich am 9.11.1927, 23.47 Uhr. Anrufer gibt an, das Licht sei aus, und man möge bitte kommen,
      ganz gleich, was seine Frau sagt.“
    on:
      - do: sign
        en: The customer signs, when the job is done.
        de: Unterschreiben muss die Kundschaft, und zwar hinterher.
  torch:
    name: the torch, flashlight, batteries / die Taschenlampe, Batterien
    en: The batteries are new. They simply do not feel that this is their decade.
    de: Die Batterien sind neu. Sie fühlen sich für dieses Jahrzehnt nur nicht zuständig.
    on:
      - do: start, use, light, move, repair, open
        en: Click. Click. You will need something more old-fashioned.
        de: Klick. Klick. Du wirst etwas Altmodischeres brauchen.
  herring:
    name: the herring, fish, rollmop / der Hering, Fisch, Rollmops
    in: dining
    en: The only thing on the buffet that escaped the aspic. It can be smelled in the next room.
    de: Das Einzige vom Büfett, das dem Aspik entgangen ist. Man riecht ihn bis ins Nebenzimmer.
    on:
      - do: taste
        en: Someone else in this house wants it more.
        de: Jemand in diesem Haus hat ihn nötiger.
  candle:
    name: the candle, wick, light / die Kerze, Docht, Wachskerze, Licht
    in: dining
    en: Beeswax, never lit.
    de: Bienenwachs, nie angezündet.
    on:
      - with: matches
        do: light, start, use
        then: lose candle, lose matches, give flame
        en: >-
          The last match does it. The flame stands up and stays exactly as it is; the candle is not going to get any
          shorter.
        de: >-
          Mit dem letzten Streichholz klappt es. Die Flamme richtet sich auf und bleibt genau so stehen. Kürzer wird
          diese Kerze nicht.
  matches:
    name: >-
      the matches (pl), match, matchbox, box / die Streichhölzer (pl), Streichholz, Zündhölzer, Schachtel,
      Streichholzschachtel
    in: library
    if: cat_fed
    en: Three left, and somewhat flattened. They would not get you far without a wick.
    de: Drei Stück, etwas platt gelegen. Ohne Docht kommt man damit nicht weit.
  flame:
    name: the lit candle, flame, light, burning / die brennende Kerze, Flamme, Licht
    light: true
    en: It gives light and warmth and does not burn down. If the works hear of this, they will have it banned.
    de: Sie leuchtet, wärmt und brennt nicht herunter. Wenn die Stadtwerke davon erfahren, wird sie verboten.
    on:
      - do: stop
        en: The flame leans over, waits until you have finished, and stands up again.
        de: Die Flamme legt sich zur Seite, wartet, bis du fertig bist, und steht wieder auf.
  pole:
    name: the hooked pole, hook, stick, rod / die Hakenstange, Haken, Stab, Stock
    in: library
    en: Six feet of ash with a brass hook, for things that are out of reach overhead.
    de: Zwei Meter Esche mit einem Messinghaken, für alles, was zu hoch hängt.
  song:
    name: the song sheet, music, notes, lyrics / das Liedblatt, Lied, Noten, Notenblatt
    in: salon
    en: >-
      “Our Song”, words by B. Funk, who was not a poet.

      “At dawn I rose with one who climbs to sing,

      At noon with one who only says his name;

      At dusk a wide-eyed hunter took to wing;

      At night the sweetest sang, and then you came.”
    de: >-
      „Unser Lied“, Worte von B. Funk, der kein Dichter war.

      „Früh weckt mich, die im Steigen singt,

      am Mittag ruft sich einer selbst beim Namen,

      am Abend jagt, die lautlos schwingt,

      nachts schlug die Süßeste, als wir zusammenkamen.“
    on:
      - do: play
        en: It is meant for birds. Somewhere in the house there must be some.
        de: Das ist für Vögel gesetzt. Irgendwo im Haus muss es welche geben.
  slippers:
    name: >-
      the felt slippers (pl), shoes, pair, boots, feet / die Filzpantoffeln (pl), Hausschuhe, Schuhe, Puschen,
      Schlappen, Stiefel, Füße
    en: Grey, enormous, and made to be worn over boots.
    de: Grau, riesig und dafür gemacht, über Stiefeln getragen zu werden.
    on:
      - do: wear, use, put, enter
        if: not shod
        then: set shod
        en: You step in, boots and all. From now on you do not walk, you polish.
        de: Du steigst samt Stiefeln hinein. Von nun an gehst du nicht mehr, du bohnerst.
      - do: wear, use, put
        en: You have them on.
        de: Du hast sie an.
  shears:
    name: the poultry shears (pl), scissors / die Geflügelschere
    in: kitchen
    en: They would go through a goose, or anything else with a tough stalk.
    de: Die kommt durch eine Gans und durch jeden anderen zähen Stiel.
  oil:
    name: the salad oil, bottle / das Salatöl, Öl, Flasche, Ölflasche
    in: pantry
    en: Finest olive. To a tradesperson, oil is oil.
    de: Feinstes Olivenöl. Fürs Handwerk ist Öl gleich Öl.
  crank:
    name: the crank, handle / die Kurbel
    en: Iron, with a square socket and a note of olive.
    de: Eisen, mit Vierkant und einer feinen Olivennote.
  net:
    name: the landing net / der Kescher, Netz, Käscher
    in: greenhouse
    en: For getting leaves out of the pond, and now and then an inventor.
    de: Damit holt man Laub aus dem Teich und gelegentlich einen Erfinder.
  carnation:
    name: the white carnation, flower / die weiße Nelke, Blume
    en: A flower with no sense of humour.
    de: Eine Blume ohne jeden Humor.
  study_key:
    name: the brass key / der Messingschlüssel
    en: >-
      “Study”, says the tag, and on the back, “Duck.”
    de: >-
      „Arbeitszimmer“, steht auf dem Anhänger, und auf der Rückseite: „Kopf einziehen.“
  petrol:
    name: the petrol, can, fuel, gasoline, gas / das Benzin, Kanne, Kanister, Benzinkanne, Sprit
    en: Five litres, at a price that will not be seen again until the oil crisis.
    de: Fünf Liter, zu einem Preis, den es erst in der Ölkrise wieder geben wird.
    on:
      - with: flame
        en: >-
          *No.*
        de: >-
          *Nein.*
  string:
    name: the string, kite, twine, cord / die Drachenschnur, Faden, Bindfaden, Leine
    in: nursery
    en: Several yards, marked “Free sample”.
    de: Etliche Meter, mit dem Vermerk „Gratisprobe“.
  magnet:
    name: the magnet, horseshoe / der Magnet, Hufeisenmagnet
    in: study
    en: A red horseshoe with a hole at the top. It has already found your belt buckle.
    de: Ein rotes Hufeisen mit einem Loch am Bogen. Deine Gürtelschnalle hat er schon gefunden.
    on:
      - with: string
        then: lose magnet, lose string, give line
        en: You tie the magnet on with the knot that cost you your first examination.
        de: Du bindest den Magneten fest, mit dem Knoten, der dich die Zwischenprüfung gekostet hat.
  line:
    name: the magnet line, string, fishing, rod / die Magnetangel, Magnet, Schnur
    en: For fish with a high iron content.
    de: Für Fische mit hohem Eisengehalt.
  stocking:
    name: the silk stocking / der Seidenstrumpf
    en: Long, stretchy and astonishingly strong. Its partner was last seen on the road to Baden.
    de: Lang, dehnbar und erstaunlich reißfest. Sein Gegenstück wurde zuletzt auf der Straße nach Baden gesehen.
  letter:
    name: the letter, envelope, cipher / der Brief, Umschlag, Geheimschrift, Chiffre
    in: boudoir
    en: >-
      Addressed to Balthasar and never sent. On the envelope: “Our old game. Every letter moved on by as many places as
      Lotte has had birthdays.”
    de: >-
      An Balthasar adressiert und nie abgegeben. Auf dem Umschlag: „Unser altes Spiel. Jeder Buchstabe rückt so viele
      Stellen weiter, wie Lotte Geburtstage gefeiert hat.“
    on:
      - do: open
        en: It was never stuck down. You can simply read it.
        de: Er wurde nie zugeklebt. Du kannst ihn einfach lesen.
    code:
      kind: cipher
      answer: 9
      flag: decoded
      secret:
        en: >-
          Dear Balthasar, it was I.

          Sauer told me over the soup that your heart will not last until morning. So there will be no morning. The fuse
          is in the vault and the pond is on top of it. The key to the switch is behind our wedding wine.

          You said the last waltz was mine. I am only keeping it. Adele.
        de: >-
          Lieber Balthasar, ich war es.

          Sauer hat mir bei der Suppe gesagt, dass dein Herz nicht bis zum Morgen hält. Also wird es keinen Morgen
          geben. Die Sicherung liegt im Gewölbe und der Teich obendrauf. Der Schlüssel zum Schalter steckt hinter
          unserem Hochzeitswein.

          Du hast gesagt, der letzte Walzer gehört mir. Ich hebe ihn nur auf. Adele.
      wrong:
        en: That is no better.
        de: Das macht es nicht besser.
      en: You fold it up again, more carefully than you unfolded it.
      de: Du faltest ihn wieder zusammen, vorsichtiger, als du ihn aufgefaltet hast.
  wheel:
    name: the red handwheel, wheel / das rote Handrad, Rad, Ventilrad
    en: Cast iron, with “Open” and “Shut” on the rim. Somewhere a valve is missing it.
    de: Gusseisen, mit „Auf“ und „Zu“ am Rand. Irgendwo wird es von einem Ventil vermisst.
  cap:
    name: the service cap, hat / die Dienstmütze, Kappe, Hut
    in: attic
    en: >-
      Blue, with a brass lightning bolt. Inside, in marking ink: Kruse.
    de: >-
      Blau, mit einem Blitz aus Messing. Innen steht mit Wäschetinte: Kruse.
    on:
      - do: wear
        en: It is another man’s cap, and cold as a key.
        de: Es ist die Mütze eines anderen, und sie ist kalt wie ein Schlüssel.
  pliers:
    name: the pliers (pl), pair / die Zange, Kombizange
    en: Property of the electricity works. The handles are worn to the shape of one particular hand.
    de: Eigentum des Elektrizitätswerks. Die Griffe haben die Form einer ganz bestimmten Hand angenommen.
  tin:
    name: the lunch tin, lunchbox, soup, box / der Henkelmann, Suppe, Erbsensuppe, Essen, Dose
    en: >-
      Pea soup, still hot. On the lid is a scrap of paper: “Don’t be late. Erna.”
    de: >-
      Erbsensuppe, noch heiß. Am Deckel klemmt ein Zettel: „Komm nicht so spät. Erna.“
    on:
      - do: taste, open
        en: One does not touch a colleague’s lunch.
        de: An das Essen eines Kollegen geht man nicht.
  fuse:
    name: the fuse, main / die Sicherung, Hauptsicherung
    en: Two hundred amps, the size of a jam jar, and in perfect health.
    de: Zweihundert Ampere, groß wie ein Marmeladenglas und kerngesund.
  switch_key:
    name: the black key, ebonite / der schwarze Schlüssel, Schaltschlüssel, Hartgummigriff
    en: Its grip is insulated. It belongs to the main switch.
    de: Sein Griff ist isoliert. Er gehört zum Hauptschalter.
  seal:
    name: the lead seal, wire / die Plombe, Blei, Draht, Siegel
    en: A pea of lead on a twist of wire. No power on earth will open it, short of a form.
    de: Eine Erbse aus Blei an einem Stück Draht. Keine Macht der Welt bekommt sie auf, außer mit Antrag.
  roll:
    name: the music roll, waltz, punched / die Notenrolle, Walzer, Papierrolle
    en: >-
      “Last waltz, for A., punched by hand.” A third of the way in there is a sharp crease.
    de: „Letzter Walzer, für A., eigenhändig gestanzt.“ Nach dem ersten Drittel hat das Papier einen scharfen Knick.
  card:
    name: the dance card, answer, reply / die Tanzkarte, Antwort
    en: >-
      Every dance is crossed off but the last. Beside it he has written, not in cipher: “I know. I knew at the soup. I
      would rather have thirteen minutes with you than for ever in the next room.”
    de: >-
      Alle Tänze sind abgehakt bis auf den letzten. Daneben hat er geschrieben, unverschlüsselt: „Ich weiß. Ich wusste
      es schon bei der Suppe. Lieber dreizehn Minuten mit dir als ewig nebenan.“
