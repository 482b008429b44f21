people:
  adele:
    name: Adele (f), woman, lady, wife, mrs, Funk, madam / Adele (f), Frau, Dame, Funk, Hausherrin
    in: ballroom
    en: >-
      About fifty, in silver, very upright. The hem of her dress is stiff with pond mud. She has not sat down since
      1927.
    de: >-
      Um die fünfzig, in Silber, sehr aufrecht. Der Saum ihres Kleides ist steif von Teichschlamm. Sie hat sich seit
      1927 nicht gesetzt.
    greet:
      - if: not consent
        en: In the middle of the floor stands [Adele], shading her eyes.
        de: Mitten im Saal steht [Adele] und schirmt die Augen ab.
      - if: consent
        en: >-
          [Adele] is waiting on the dance floor, and keeps looking towards the veranda.
        de: >-
          [Adele] wartet auf der Tanzfläche und schaut immer wieder zur Veranda.
    refuse:
      en: >-
        “Thank you, no,” says Adele.
      de: „Danke, nein“, sagt Adele.
    shrug:
      en: >-
        “Not tonight,” says Adele, and hears how that sounds.
      de: „Nicht heute Abend“, sagt Adele und merkt selbst, wie das klingt.
    on:
      - do: talk
        if: consent
        text:
          - if: not music
            en: >-
              “The roll is in the attic, under the furs. Be quick, before I become sensible.”
            de: „Die Rolle liegt auf dem Dachboden, unter den Pelzen. Beeilen Sie sich, bevor ich zur Vernunft komme.“
          - if: music
            en: >-
              “Go up and pull your lever. He will be on my toes within three bars.”
            de: „Gehen Sie hinauf und ziehen Sie Ihren Hebel. Nach drei Takten steht er mir auf dem Fuß.“
      - do: talk
        if: not met_adele
        then: set met_adele
        en: >-
          “So you found it all. I thought the pond was rather good.” She lowers her hand. “The light you may leave on.
          But the clock has a lever of its own, and I am asking you not to touch it. Your people have those little
          seals, have they not?”
        de: >-
          „Sie haben also alles gefunden. Den Teich hielt ich für recht gelungen.“ Sie lässt die Hand sinken. „Das Licht
          dürfen Sie anlassen. Aber die Uhr hat ihren eigenen Hebel, und ich bitte Sie, ihn nicht anzurühren. Bei Ihnen
          im Werk gibt es doch diese kleinen Plomben?“
      - do: talk
        en: >-
          “I am listening,” says Adele, who is listening to the veranda.
        de: „Ich höre“, sagt Adele und horcht zur Veranda hinüber.
      - with: card
        do: give
        then: lose card, set consent
        en: >-
          She reads it twice. “At the soup,” she says. “And he let me carry that wheel up two flights of stairs.” She
          takes your sleeve, dries her eyes on it and gives it back.

          “No,” she says, towards the veranda. And then: “I would rather not.” And then, after a long time, so that he
          can hear it: “Oh, very well.” To you she says: “Once the waltz is in the orchestrion,
          you may pull your lever.”
        de: >-
          Sie liest es zweimal. „Bei der Suppe“, sagt sie. „Und lässt mich dieses Rad zwei Treppen hochtragen.“ Sie
          nimmt deinen Ärmel, trocknet sich damit die Augen und gibt ihn zurück.

          „Nein“, sagt sie zur Veranda hin. Und dann: „Lieber nicht.“ Und dann, nach langer Zeit und so, dass er es
          hören kann: „Na gut.“ Zu dir sagt sie: „Sobald der Walzer im Orchestrion ist, dürfen Sie Ihren Hebel
          ziehen.“
      - with: letter
        en: >-
          She does not take it. “I know what it says. I have never been able to give it to him.” She looks away. “I
          could hardly stop a public official.”
        de: >-
          Sie nimmt ihn nicht. „Ich weiß, was darin steht. Ich habe es nie fertiggebracht, ihn abzugeben.“ Sie sieht
          weg. „Eine Amtsperson könnte ich freilich kaum daran hindern.“
      - with: roll
        en: >-
          “Moths,” she says, not very firmly.
        de: „Die Motten“, sagt sie, nicht sehr überzeugt.
      - with: seal
        en: >-
          “Yes. One of those. It goes on the lever.” She does not look as relieved as she meant to.
        de: „Ja. So eine. Sie gehört an den Hebel.“ Sie sieht nicht so erleichtert aus, wie sie vorhatte.
    topics:
      - topic: Balthasar, husband, veranda, heart, doctor / Balthasar, Mann, Gatte, Veranda, Herz, Arzt
        if: not consent
        en: >-
          “He is just outside. He went for some air. I have not been out, because he would look at me and I should have
          to tell him. But I hear him cough, and so I know that he is there. It is not much. It is a great deal more
          than the alternative.”
        de: >-
          „Er sitzt gleich da draußen. Er wollte an die Luft. Ich bin nicht hinausgegangen, denn er würde mich ansehen,
          und dann müsste ich es ihm sagen. Aber ich höre ihn husten und weiß, er ist da. Viel ist das nicht. Aber
          sehr viel mehr als nichts.“
      - topic: the truth, knows, know, knew, secret / die Wahrheit, weiß, Bescheid, Geheimnis
        if: not consent
        en: >-
          “Nonsense. He does not know where his collar studs are.” But she has stopped shading her eyes. “If he knew, he
          would have said. He would at least have written.”
        de: >-
          „Unsinn. Er weiß nicht einmal, wo seine Kragenknöpfe sind.“ Aber sie hat die Hand sinken lassen. „Wenn er es
          wüsste, hätte er etwas gesagt. Oder wenigstens geschrieben.“
      - topic: the bench, pond, proposal, wedding, marriage / die Bank, Teich, Antrag, Hochzeit, Ehe
        en: >-
          “He asked three times. I knew the first time, of course. But he was so happy making improvements to the
          question.” She smooths her dress. “Two years I wasted that way. I have thought about those two years a good
          deal.”
        de: >-
          „Dreimal hat er gefragt. Ich wusste es natürlich beim ersten Mal. Aber es machte ihm solche Freude, die Frage
          zu verbessern.“ Sie streicht ihr Kleid glatt. „Zwei Jahre habe ich auf die Art vertan. An diese zwei Jahre
          habe ich viel gedacht.“
      - topic: the others (pl), Lotte, Stoll, child, household / die Hausbewohner (pl), anderen, Lotte, Stoll, Kind
        en: >-
          “You need not tell me. The child ought to have been ten. I thought, five minutes, just until I have got used
          to the idea.”
        de: >-
          „Das brauchen Sie mir nicht zu sagen. Das Kind hätte zehn werden müssen. Ich dachte: fünf Minuten, nur bis ich
          mich an den Gedanken gewöhnt habe.“
      - topic: >-
          the waltz, music, roll, dance, orchestrion, clock / der Walzer, Musik, Rolle, Tanz, Orchestrion, Uhr,
          Notenrolle
        en: >-
          “It is called the last waltz. I had only to hear the title. I put it in the attic.”
        de: „Er heißt der letzte Walzer. Mir genügte der Titel. Ich habe ihn auf den Dachboden gebracht.“

  balthasar:
    name: Balthasar (m), Funk, man, inventor, husband, mr, old / Balthasar (m), Funk, Mann, Erfinder, Herr, Hausherr
    in: veranda
    en: A small man with singed eyebrows and blue lips. He looks like someone on a platform who has brought a good book.
    de: >-
      Ein kleiner Mann mit versengten Brauen und blauen Lippen. Er wirkt wie jemand, der auf dem Bahnsteig sitzt und
      sich etwas zu lesen mitgebracht hat.
    greet:
      - if: not consent
        en: In one of the chairs, under a rug, sits [Balthasar].
        de: In einem der Korbstühle sitzt, unter einer Decke, [Balthasar].
      - if: consent
        en: >-
          [Balthasar] is on his feet, practising the steps with a cushion.
        de: >-
          [Balthasar] ist aufgestanden und übt mit einem Kissen die Schritte.
    refuse:
      en: >-
        “Ingenious,” says Balthasar. “Could it be electrified?”
      de: „Sinnreich“, sagt Balthasar. „Ließe sich das elektrifizieren?“
    shrug:
      en: >-
        “I had a patent for that,” says Balthasar. “It caught fire.”
      de: „Darauf hatte ich ein Patent“, sagt Balthasar. „Es ist abgebrannt.“
    on:
      - do: talk
        if: consent
        en: >-
          “I heard,” he says. “The same as last time. One, two, three. One, two, three.”
        de: „Ich habe es gehört“, sagt er. „Wortgleich wie damals. Eins, zwei, drei. Eins, zwei, drei.“
      - do: talk
        if: not met_balthasar
        then: set met_balthasar
        en: >-
          “The works! I rang. Do sit down, no, not there, that is my wife’s.” He coughs, in the direction of the
          ballroom. “I do that every so often. She likes to know where I am.”
        de: >-
          „Das Werk! Ich hatte angerufen. Setzen Sie sich doch, nein, nicht da, der ist für meine Frau.“ Er hustet, in
          Richtung Ballsaal. „Das mache ich ab und zu. Sie weiß gern, wo ich bin.“
      - do: talk
        en: >-
          “Lovely night,” says Balthasar. “I have had a chance to go into it.”
        de: „Schöne Nacht“, sagt Balthasar. „Ich hatte Gelegenheit, mich einzuarbeiten.“
      - with: letter
        do: give
        then: lose letter, give card
        en: >-
          He reads the cipher as you would the newspaper. “The pond!” he says, with deep admiration. Then he is quiet.
          He takes a dance card from his breast pocket, writes on it for a while, and blows on the ink, which will not
          dry. “Would you? You are going that way.”
        de: >-
          Er liest die Geheimschrift wie andere Leute die Zeitung. „Der Teich!“, sagt er voller Bewunderung. Dann ist er
          still. Er zieht eine Tanzkarte aus der Brusttasche, schreibt eine Weile und pustet auf die Tinte, die nicht
          trocknen wird. „Wären Sie so gut? Sie kommen ja dort vorbei.“
      - with: seal
        en: >-
          “Ah. Yes, that would hold.” He hands it back. “I should not blame you. But I did ring.”
        de: >-
          „Ah. Ja, die würde halten.“ Er gibt sie zurück. „Ich nähme es Ihnen nicht übel. Aber angerufen habe ich nun
          einmal.“
      - with: order
        en: >-
          “I shall leave the signing to my wife. It is really her fault. In the technical sense.”
        de: „Das Unterschreiben überlasse ich meiner Frau. Es ist ja eigentlich ihre Störung.“
    topics:
      - topic: Adele, wife, letter / Adele, Frau, Gattin, Brief
        if: not found card
        en: >-
          “She has something to tell me, and until she does I cannot very well know it. It would spoil it for her. I
          expect she has written. She generally writes.”
        de: >-
          „Sie hat mir etwas zu sagen, und solange sie das nicht tut, kann ich es schlecht wissen. Das würde ihr alles
          verderben. Vermutlich hat sie geschrieben. Meistens schreibt sie.“
      - topic: the master clock, time, lever, invention, waltz / die Mutteruhr, Uhr, Zeit, Hebel, Erfindung, Walzer
        en: >-
          “My only invention that worked, and look. If you simply pull the lever, it catches up all at once. It must be
          led back in gently. The orchestrion playing, one couple dancing. I have the figures somewhere.”
        de: >-
          „Meine einzige Erfindung, die funktioniert hat, und nun sehen Sie sich das an. Wenn Sie einfach am Hebel
          ziehen, holt sie alles auf einmal nach. Man muss sie behutsam wieder hineinführen. Das Orchestrion spielt, ein
          Paar tanzt. Ich habe das irgendwo ausgerechnet.“
      - topic: the world, 1988, future, outside, progress / die Welt, 1988, Zukunft, Fortschritt
        en: >-
          You tell him about the moon landing, which he takes calmly, and about the electric toothbrush, at which he has
          to be given a moment. “They laughed at me,” he whispers. “In Leipzig they laughed.”
        de: >-
          Du erzählst von der Mondlandung, die er gefasst aufnimmt, und von der elektrischen Zahnbürste, nach der er
          einen Augenblick braucht. „Ausgelacht haben sie mich“, flüstert er. „In Leipzig haben sie gelacht.“
      - topic: >-
          the morning, heart, death, doctor, sunrise, health / der Morgen, Herz, Tod, Arzt, Sonnenaufgang, Gesundheit
        en: >-
          “Afraid? I was, for the first twenty years. Now I am chiefly curious about breakfast.”
        de: „Angst? Die ersten zwanzig Jahre, ja. Inzwischen bin ich vor allem neugierig aufs Frühstück.“
