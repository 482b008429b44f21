rooms:
  switchroom:
    name: the switch room / der Schaltraum
    music: cellar.ogg
    dark: not running
    art: |2
       _______________
      | (/)  (/)  (/) |
      |   _      o    |
      |  (_)    /     |
      |        [=]    |
      |_______________|
    en: >-
      A marble [switchboard] rises like an altar, with the [meter], the [fuse holder] and the [main switch]. A [logbook]
      lies on a stool. The [cellar] is to the north.
    de: >-
      Wie ein Altar erhebt sich die marmorne [Schalttafel] mit dem [Zähler], der [Fassung] für die Sicherung und dem
      [Hauptschalter]. Auf einem Hocker liegt ein [Dienstbuch]. Im Norden liegt der [Keller].
    more:
      - if: not relieved
        en: It is noticeably colder around the [ghost]. He says that is the draught.
        de: Rund um den [Geist] ist es merklich kälter. Er sagt, das sei der Durchzug.
      - if: relieved
        en: It is warmer than it was, and you rather miss the cold.
        de: Es ist wärmer als vorhin, und die Kälte fehlt dir ein bisschen.
    exits: {north: cellar}
    scenery:
      board:
        name: the switchboard, board, marble, panel / die Schalttafel, Marmor
        en: Bare copper on white marble. It breaks every rule you ever learned, and you could weep, it is so beautiful.
        de: Blankes Kupfer auf weißem Marmor. Sie verstößt gegen alles, was du gelernt hast, und ist zum Heulen schön.
        on:
          - with: fuse
            if: relieved
            then: lose fuse, set fused
            en: You dry the fuse on your sleeve and screw it home.
            de: Du reibst die Sicherung am Ärmel trocken und schraubst sie ein.
          - with: fuse
            en: A cold arm bars the way. “My job,” says [Kruse]. “Until it’s handed over.”
            de: Ein kalter Arm versperrt dir den Weg. „Meine Baustelle“, sagt [Kruse]. „Bis zur Übergabe.“
      meter:
        name: the meter / der Zähler, Stromzähler
        en: You note the reading. With sixty-one years of standing charges, someone is going to get a letter.
        de: Du notierst den Stand. Bei einundsechzig Jahren Grundgebühr wird da jemand Post bekommen.
        on:
          - with: seal
            en: The meter has one already. Kruse must have had something else in mind.
            de: Der Zähler hat schon eine. Kruse muss an etwas anderes gedacht haben.
      holder:
        name: the fuse holder, socket / die Fassung, Halter, Sockel, Sicherungshalter, Sicherungskasten
        text:
          - if: not fused
            en: Empty, and not a trace of soot. The fuse did not blow. It was unscrewed.
            de: Leer, und keine Spur von Ruß. Die Sicherung ist nicht durchgebrannt. Sie wurde herausgedreht.
          - if: fused
            en: The fuse sits tight.
            de: Die Sicherung sitzt fest.
        on:
          - with: fuse
            do: put, repair
            if: relieved
            then: lose fuse, set fused
            en: You dry the fuse on your sleeve and screw it home.
            de: Du reibst die Sicherung am Ärmel trocken und schraubst sie ein.
          - with: fuse
            do: put, repair
            en: A cold arm bars the way. “My job,” says [Kruse]. “Until it’s handed over.”
            de: Ein kalter Arm versperrt dir den Weg. „Meine Baustelle“, sagt [Kruse]. „Bis zur Übergabe.“
      switch:
        name: the main switch, lever, lock, power / der Hauptschalter, Hebel, Schloss, Strom
        text:
          - en: A lever as long as your forearm.
            de: Ein Hebel, so lang wie dein Unterarm.
          - if: not unlocked
            en: It is locked in the off position, and the key has been taken away.
            de: Er ist in der Aus-Stellung abgeschlossen, und der Schlüssel fehlt.
        on:
          - with: switch_key
            do: unlock, open
            if: relieved
            then: lose switch_key, set unlocked
            en: The lock opens. The lever is free.
            de: Das Schloss geht auf. Der Hebel ist frei.
          - with: switch_key
            do: unlock, open
            en: >-
              “Hands off,” says [Kruse]. “Handover first.”
            de: „Finger weg“, sagt [Kruse]. „Erst die Übergabe.“
          - do: pull, push, use, start, move, turn, put
            label: Throw / Umlegen
            if: fused, unlocked, not power
            then: set power
            en: >-
              You take it in one hand, put the other in your pocket as you were taught, and throw it.

              A hum rises through the house, floor by floor. A hundred and twenty bulbs, the doorbell, Beethoven.
              Somewhere a small train sets off with the gravy. Then comes a long rumble, as of two tons of mahogany
              sliding aside.

              You listen for ticking. There is none.
            de: >-
              Du fasst mit einer Hand zu, steckst die andere in die Tasche, wie du es gelernt hast, und legst ihn um.

              Ein Summen steigt durchs Haus, Stockwerk um Stockwerk. Hundertzwanzig Birnen, die Klingel, Beethoven.
              Irgendwo fährt ein kleiner Zug mit der Soße ab. Dann grollt es lange, als glitten zwei Tonnen Mahagoni zur
              Seite.

              Du horchst, ob etwas tickt. Nichts tickt.
          - do: pull, push, use, start, move, turn, put
            label: Throw / Umlegen
            if: not power
            text:
              - if: not unlocked
                en: The lever is locked.
                de: Der Hebel ist abgeschlossen.
              - if: not fused
                en: Without a fuse it would only be gymnastics.
                de: Ohne Sicherung wäre das Umlegen bloß Gymnastik.
      logbook:
        name: the logbook, log, book, handover, name / das Dienstbuch, Übergabe, Name, dich
        text:
          - en: >-
              “9 Nov. 1927. Attended. Lady of the house says there is no fault. Was shown out at speed. Job remains
              open. Kruse.” Below it is a line for whoever takes over.
            de: >-
              „9.11.27. Vor Ort gewesen. Dame des Hauses sagt, es liege keine Störung vor. Wurde zügig hinausbegleitet.
              Vorgang bleibt offen. Kruse.“ Darunter ist eine Zeile für die Ablösung.
          - if: relieved
            en: Your name is on it.
            de: Darauf steht dein Name.
        on:
          - do: sign, use, fill
            if: cap_back, pliers_back, tin_back, not relieved
            then: set relieved, give seal
            en: >-
              You sign. Kruse checks the signature, puts on his cap and presses something small into your hand. “My last
              seal. What’s sealed, nobody touches. You’ll know if you need it.”

              He takes his tin and looks round the room once. “Well,” he says. “That’s me knocking off.” He goes up a
              flight of stairs that is not there, and you hear him whistling for a surprisingly long way.
            de: >-
              Du unterschreibst. Kruse prüft die Unterschrift, rückt die Mütze gerade und drückt dir etwas Kleines in
              die Hand. „Meine letzte Plombe. Was verplombt ist, fasst keiner an. Wirst schon merken, ob du sie
              brauchst.“

              Er nimmt den Henkelmann und sieht sich noch einmal um. „So“, sagt er. „Feierabend.“ Dann steigt er eine
              Treppe hinauf, die nicht da ist, und du hörst ihn noch erstaunlich weit pfeifen.
          - do: sign, use, fill
            if: not relieved
            then: start colleague
            text:
              - en: “Not so fast,” says [Kruse]. “No handover without the full kit.”
                de: „Langsam“, sagt [Kruse]. „Keine Übergabe ohne vollständige Ausrüstung.“
              - {if: not cap_back, en: He lacks his cap., de: Ihm fehlt die Mütze.}
              - {if: not pliers_back, en: He lacks his pliers., de: Ihm fehlt die Zange.}
              - {if: not tin_back, en: He lacks his lunch tin., de: Ihm fehlt der Henkelmann.}
