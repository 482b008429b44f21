endings:
  night_rate:
    name: Night Rate / Nachtstrom
    if: sealed
    art: |2
         .-------.
        /  \ |    \
       |    \|     |
       |     o     |
        \         /
         '---8---'
    text:
      - en: >-
          On the form, under Remarks, you write: Supply restored. Timepiece is customer’s property and was not touched.
          It is the first lie of your career, and it is nearly true.
        de: >-
          Ins Formular schreibst du unter Bemerkungen: Versorgung wiederhergestellt. Uhr ist Kundeneigentum und wurde
          nicht angerührt. Es ist die erste Lüge deiner Laufbahn, und sie stimmt beinahe.
      - if: consent
        en: >-
          Adele had been ready. She looks at you for a long time, like someone who has been let off an operation and
          does not know whether to be glad. “Another day, then,” says Balthasar, and she laughs, because there is none.
        de: >-
          Adele wäre so weit gewesen. Sie sieht dich lange an, wie jemand, dessen Operation verschoben wurde und der
          nicht weiß, ob er sich freuen soll. „Dann eben morgen“, sagt Balthasar, und sie muss lachen, denn das gibt es
          ja nicht.
      - if: not consent
        en: >-
          Adele presses your hand and says nothing. Through the veranda door you see Balthasar nod, politely, as one
          nods at a train that does not stop here.
        de: >-
          Adele drückt dir die Hand und sagt nichts. Durch die Verandatür siehst du Balthasar nicken, höflich, wie man
          einem Zug zunickt, der hier nicht hält.
      - en: >-
          Since then you have driven out every November to read the meter. Stoll takes your coat. Lotte sells you your
          own pen. Your hair has gone grey and you need glasses for the figures, and each time they tell you that you
          have only just left.

          It is thirteen minutes to midnight, and every window is lit. Your cutters would go through that seal in a
          second. You always bring them along.
        de: >-
          Seitdem fährst du jeden November hinaus, den Zähler ablesen. Stoll nimmt dir den Mantel ab. Lotte verkauft dir
          deinen eigenen Kugelschreiber. Du bist grau geworden und brauchst für die Ziffern eine Brille, und jedes Mal
          heißt es, du seist doch eben erst gegangen.

          Es ist dreizehn vor zwölf, und alle Fenster sind hell. Mit dem Seitenschneider wäre die Plombe im Nu ab. Du
          hast ihn jedes Mal dabei.
  last_waltz:
    name: The Last Waltz / Der letzte Walzer
    if: consent, music
    art: |2
          \   |   /
        '  .-----.  '
      --  /       \  --
      ___/_________\___
        ~~~  ~~~  ~~~
    text:
      - en: >-
          Below you the orchestrion draws breath and goes on from the middle of the bar. You sit down on the stairs,
          where you can see between the banisters. They do not dance well. He counts under his breath and she leads. The
          waltz lasts thirteen minutes, because he punched it himself and never could cut anything short.
        de: >-
          Unter dir holt das Orchestrion Luft und spielt mitten im Takt weiter. Du setzt dich auf die Treppe, wo man
          durchs Geländer sehen kann. Gut tanzen sie nicht. Er zählt halblaut mit, und sie führt. Der Walzer dauert
          dreizehn Minuten, denn er hat ihn selbst gestanzt und konnte sich noch nie kurz fassen.
      - en: >-
          Then it strikes twelve. Time, being asked nicely for once, does not collect its arrears. It simply carries on,
          a second at a time. In the dining room a glass arrives. Stoll puts down the tray. The two of them go out on to
          the veranda with one rug between them, and the doctor turns out to have been wrong: Balthasar lives to see the
          sunrise, and breakfast, and Venice.
        de: >-
          Dann schlägt es zwölf. Die Zeit, ausnahmsweise höflich gebeten, verzichtet auf die Rückstände. Sie geht
          einfach weiter, Sekunde für Sekunde. Im Speisezimmer schlägt ein Glas auf, das seit 1927 fällt.
          Stoll stellt das Tablett ab. Die
          beiden setzen sich mit einer einzigen Decke auf die Veranda, und es zeigt sich, dass der Arzt sich geirrt hat:
          Balthasar erlebt den Sonnenaufgang, das Frühstück und Venedig.
      - en: >-
          Lotte loses a tooth and turns ten. By thirty she owns the electricity works.

          Adele signs your form herself. Under Cause of fault she writes one word, and you have to argue with Accounts
          about it, because there is no code number for love.
        de: >-
          Lotte verliert einen Zahn und wird zehn. Mit dreißig gehören ihr die Stadtwerke.

          Dein Formular unterschreibt Adele selbst. Bei Störungsursache trägt sie ein einziges Wort ein, und du bekommst
          deswegen Ärger mit der Buchhaltung, denn für Liebe gibt es keine Schlüsselnummer.
  by_the_book:
    name: By the Book / Dienst nach Vorschrift
    art: |2
       ________________
      |  No. 4711      |
      |  ~~~~~~~~~~~   |
      |  ~~~~~~   [X]  |
      |________________|
    text:
      - en: >-
          The clock ticks once, twice, and then it notices how late it is. The hands blur. Day and night flicker at the
          window like a failing tube. Sixty-one winters go through the house in the time it takes you to let go of the
          lever.
        de: >-
          Die Uhr tickt einmal, zweimal, dann merkt sie, wie spät es ist. Die Zeiger verschwimmen. Tag und Nacht
          flackern im Fenster wie eine kaputte Leuchtröhre. Einundsechzig Winter gehen durchs Haus, ehe du den Hebel
          losgelassen hast.
      - if: consent
        en: You think you hear two people humming, for want of music. They get as far as the third bar.
        de: Dir ist, als hörtest du zwei Leute summen, weil die Musik fehlt. Sie kommen bis zum dritten Takt.
      - en: >-
          When you come down, a birch is growing in the ballroom. Everyone has had their life after all, only without
          being there for it. In the hall a tray lies on the floor. On the veranda stand two chairs, not quite close
          enough together.

          Every lamp is burning. It is first-class work. At the gate an old lady in an expensive coat is leaning on your
          van. “I would have liked to be ten,” she says. “Just to see.” She signs the form, and charges you for it.
        de: >-
          Als du hinunterkommst, wächst im Ballsaal eine Birke. Alle haben ihr Leben doch noch gehabt, nur waren sie
          nicht dabei. In der Halle liegt ein Tablett auf dem Boden. Auf der Veranda stehen zwei Stühle, nicht ganz nah
          genug beieinander.

          Sämtliche Lampen brennen. Es ist tadellose Arbeit. Am Tor lehnt eine alte Dame in einem teuren Mantel an
          deinem Wagen. „Ich wäre gern mal zehn gewesen“, sagt sie. „Nur um zu sehen, wie das ist.“ Sie unterschreibt
          das Formular und stellt es dir in Rechnung.
      - if: not consent
        en: The job is closed. Sometimes you wonder whether it would have hurt to ask them first.
        de: Der Vorgang ist erledigt. Manchmal überlegst du, ob man die Leute nicht vorher hätte fragen können.
      - if: consent
        en: The job is closed. Sometimes you think how few stairs it was to the attic.
        de: Der Vorgang ist erledigt. Manchmal denkst du daran, wie wenige Stufen es bis zum Dachboden gewesen wären.
