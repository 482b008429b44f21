details:
  ballroom:
    mentions: middle / Mitten, Stirnwand
  ballroom.mirrors:
    also: row / Reihe, Ballsälen
    on:
      - do: behind
        en: You try, and meet yourself trying.
        de: Du versuchst es und begegnest dir dabei.
      - do: take
        en: Seven years’ bad luck would last a very long time here.
        de: Sieben Jahre Pech würden hier sehr lange dauern.
  ballroom.confetti:
    on:
      - do: take, touch
        en: You pick a piece out of the air. It has a tiny 25 on it. You hang it back.
        de: Du pflückst ein Stück aus der Luft. Es trägt eine winzige 25. Du hängst es zurück.
    parts:
      - name: the lanes (pl) / die Gassen (pl)
        en: Exactly as wide as a woman with her arms folded.
        de: Genau so breit wie eine Frau mit verschränkten Armen.
  ballroom.track:
    parts:
      - name: the veranda door / die Verandatür, Tür
        en: Glass, and ajar. It has never been locked.
        de: Glas, angelehnt. Abgeschlossen war sie nie.
        on:
          - do: open, enter, behind
            en: Nothing stops you. The [veranda] is to the south.
            de: Dich hält nichts. Die [Veranda] liegt im Süden.
  ballroom.stair:
    on:
      - do: under, behind
        en: The band’s hats. There was no band, but he liked to think of everything.
        de: Die Hüte der Kapelle. Es gab keine Kapelle, aber er dachte gern an alles.
    parts:
      - name: the wires (pl) / die Uhrendrähte (pl), Drähte
        en: Twenty-six of them, plaited.
        de: Sechsundzwanzig Stück, zum Zopf geflochten.
        on:
          - do: take, cut, pull
            en: They are all in order. What is missing is at the top.
            de: Die sind alle in Ordnung. Was fehlt, fehlt oben.
  ballroom.orchestrion:
    also: walnut wardrobe / Nussbaumschrank
    mentions: beat, master clock, bar / Takt, Mutteruhr
    on:
      - do: under, behind
        en: A wire that goes up the stair with the others.
        de: Ein Draht, der mit den anderen die Treppe hinaufsteigt.
      - do: take, move
        en: It is five musicians and a wardrobe.
        de: Das sind fünf Musiker und ein Schrank.
    parts:
      - name: the violins (pl), bows / die Geigen (pl), Bögen
        en: Strapped in upside down, and bearing it well.
        de: Kopfüber festgeschnallt, und sie tragen es mit Fassung.
        on:
          - do: take
            en: They have never been held, and would not know what to do.
            de: Sie sind nie im Arm gehalten worden und wüssten nicht, wie das geht.
      - name: the piano / das Klavier
        en: Eleven keys are down, in the middle of a chord.
        de: Elf Tasten sind gedrückt, mitten im Akkord.
      - name: the drum / die Trommel
        en: It does the two and the three.
        de: Sie ist für die Zwei und die Drei zuständig.

  veranda:
    mentions: place / Platz
    parts:
      - name: the little table / das Tischchen, Tisch
        en: Bamboo, with one short leg and a patent folded under it.
        de: Bambus, mit einem kurzen Bein und einer gefalteten Patentschrift darunter.
        on:
          - do: under
            en: The patent is for a table that does not wobble.
            de: Das Patent betrifft einen Tisch, der nicht wackelt.
          - do: take
            en: The telephone needs it.
            de: Das braucht das Telefon.
  veranda.chairs:
    on:
      - do: sit, take, move
        en: One is his and the other is spoken for.
        de: Der eine ist seiner, und der andere ist vergeben.
      - do: under, behind
        en: He has wedged hers with a matchstick, so that it will not creak when she comes.
        de: Ihren hat er mit einem Hölzchen verkeilt, damit er nicht knarrt, wenn sie kommt.
    parts:
      - name: the cushion / das Kissen
        en: He plumps it up about once a year.
        de: Er schüttelt es etwa einmal im Jahr auf.
        on:
          - do: take, under
            en: It is being kept for somebody.
            de: Das wird für jemanden freigehalten.
      - name: the rug, blanket / die Decke, Wolldecke
        en: Tartan, and for once not heated.
        de: Kariert und ausnahmsweise unbeheizt.
        on:
          - do: take, under
            en: He needs it more than you do.
            de: Er hat sie nötiger als du.
  veranda.horizon:
    on:
      - do: behind, under
        en: Tomorrow, by all accounts.
        de: Morgen, nach allem, was man hört.
  veranda.garden:
    mentions: winter, eighth / Winter, Achten
    on:
      - do: take
        en: There is nothing on them to pick. That is what next year is for.
        de: Daran ist nichts zu pflücken. Dafür wäre das nächste Jahr da.
    parts:
      - name: the rain, drop / der Regen, Tropfen
        en: He has given some of the nearer drops names.
        de: Einigen der näheren Tropfen hat er Namen gegeben.
  veranda.phone:
    mentions: electricity works, way / Elektrizitätswerks
    on:
      - do: under, behind
        en: The flex runs off into the garden, towards 1927.
        de: Die Schnur läuft in den Garten hinaus, in Richtung 1927.
    parts:
      - name: the pad, number / der Block, Nummer, Notizblock
        en: The number has one digit. The margin is full of drawings of a woman at a door.
        de: Die Nummer ist einstellig. Der Rand ist voller Zeichnungen von einer Frau an einer Tür.
        on:
          - do: take
            en: He has not finished with it.
            de: Er ist damit noch nicht fertig.

  tower:
    mentions: middle, room, side, current / Raum, Seite, Strom
  tower.clock:
    also: glass / Glas
    mentions: water, tap / Tropfen, Hahn
    on:
      - do: under, behind
        en: All the wires of the house, and a saucer for drips.
        de: Sämtliche Drähte des Hauses und eine Untertasse, falls es tropft.
      - do: take, move, open
        en: You would be holding all the time there is. You put your hands in your pockets.
        de: Dann hättest du alle Zeit der Welt in der Hand. Du steckst die Hände in die Taschen.
    parts:
      - name: the second / die Sekunde
        en: Quite an ordinary one. Nobody would have noticed it.
        de: Eine ganz gewöhnliche. Sie wäre niemandem aufgefallen.
        on:
          - do: take, touch
            en: It is behind glass, and it is everybody’s.
            de: Sie ist hinter Glas, und sie gehört allen.
  tower.pendulum:
    mentions: thing / Zunge
    on:
      - do: take
        en: It has been held quite long enough.
        de: Es ist lange genug festgehalten worden.
      - do: under, behind
        en: A groove in the air, where it used to go.
        de: Eine Rille in der Luft, wo es früher entlangkam.
  tower.warning:
    mentions: stoppage, arrears, beat, household / Stillstand, Versäumte, Schlag, Takt, Dreiviertel, Hausbewohner
    on:
      - do: take, behind
        en: Taking down the warning has never yet helped.
        de: Die Warnung abzuschrauben hat noch nie geholfen.
  tower.stair:
    also: light / Licht
  tower.lever:
    mentions: job / Auftrag
    on:
      - do: take
        en: It stays on the clock. The question is only which way.
        de: Er bleibt an der Uhr. Die Frage ist nur, wie.
