details:
  drive:
    mentions: ocean liner, sparks, town, example, light / Ozeandampfer, Stadt, Licht
  drive.van:
    also: side, back / Seite
    on:
      - do: under
        en: The only dry patch on the drive, and you made it yourself by parking.
        de: Der einzige trockene Fleck der Auffahrt. Den hast du beim Parken selbst gemacht.
      - do: behind
        en: The gate, and behind that 1988.
        de: Das Tor, und dahinter 1988.
      - do: take, push, pull, move
        en: The handbrake is on. It is the one part that has never let you down.
        de: Die Handbremse ist angezogen. Auf die war als Einziges immer Verlass.
      - do: search
        en: You search it through the window. Everything you need is there.
        de: Du durchsuchst ihn durch die Scheibe. Es ist alles da, was du bräuchtest.
    parts:
      - name: the toolbox, tools / der Werkzeugkoffer, Werkzeug
        en: Forty-two pieces, complete for the first time in years, behind safety glass.
        de: Zweiundvierzig Teile, zum ersten Mal seit Jahren vollzählig, hinter Sicherheitsglas.
        on:
          - do: take, open, search
            en: It is in the van, and the van is locked. You will have to manage without.
            de: Er liegt im Wagen, und der Wagen ist zu. Es wird ohne gehen müssen.
      - name: the lightning bolt / der Blitz
        en: It points downwards, like most things at the works.
        de: Er zeigt nach unten, wie das meiste bei den Stadtwerken.
      - name: the dashboard, clock / das Armaturenbrett
        en: 11:47. Until tonight that clock always gained.
        de: 23:47. Bis heute Abend ging diese Uhr immer vor.
      - name: the central locking / die Zentralverriegelung
        en: You have reported it as faulty three times. It has taken that to heart.
        de: Du hast sie dreimal als defekt gemeldet. Das hat sie sich zu Herzen genommen.
        on:
          - do: open, unlock, repair, break
            en: It works. There is nothing to be done about that.
            de: Sie funktioniert. Dagegen ist nichts zu machen.
      - name: the ignition key / der Zündschlüssel
        en: It hangs in the ignition, where it cannot get lost.
        de: Er steckt im Zündschloss, wo er nicht verloren gehen kann.
        on:
          - do: take
            en: Between you and it are four millimetres of municipal glass.
            de: Zwischen euch liegen vier Millimeter städtisches Glas.
  drive.gate:
    mentions: place / -
    on:
      - do: behind
        en: The bypass, and the rest of the century.
        de: Die Umgehungsstraße und der Rest des Jahrhunderts.
      - do: open, enter
        en: Not with the job still open.
        de: Nicht, solange der Vorgang offen ist.
    parts:
      - name: the ivy, leaf, leaves / der Efeu, Blatt, Blätter
        en: It has grown exactly as far as the boundary and is queueing there.
        de: Er ist genau bis zur Grundstücksgrenze gewachsen und steht dort Schlange.
        on:
          - do: take, cut
            en: That is a matter for the parks department.
            de: Dafür ist das Gartenamt zuständig.
          - do: under, behind, search
            en: More ivy, from the fifties.
            de: Noch mehr Efeu, aus den Fünfzigern.
  drive.house:
    also: styles / Baustile, Ostflügel
    on:
      - do: behind
        en: The way to the back is through the front.
        de: Nach hinten kommt man nur von vorn.
    parts:
      - name: the tower, clock / der Turm, Uhrturm, Turmuhr
        en: Gothic at the bottom and Moorish at the top. Both agree that it is thirteen minutes to twelve.
        de: Unten Gotik, oben maurisch. Einig sind sich beide darin, dass es dreizehn vor zwölf ist.
      - name: the windows (pl) / die Fenster (pl)
        en: Round, pointed and square. None of them is open.
        de: Runde, spitze und eckige. Offen ist keines.
        on:
          - do: open, enter, break
            en: The works come in by the door.
            de: Die Stadtwerke kommen durch die Tür.
  drive.door:
    also: oak, ornament / Eiche, Zierde
    on:
      - do: under
        en: No mat, and so no key under it.
        de: Keine Matte, also auch kein Schlüssel darunter.
      - do: behind, search
        if: not admitted
        en: Through the slot you see a waistcoat. It is waiting to be knocked for.
        de: Durch den Schlitz siehst du eine Weste. Sie wartet darauf, dass jemand klopft.
    parts:
      - name: the knocker / der Klopfer, Türklopfer
        en: A brass lion with an insulator in its mouth. Ornament or not, it would still make a noise.
        de: Ein Messinglöwe mit einem Isolator im Maul. Zierde hin oder her, Lärm machen könnte er noch.
        on:
          - do: take
            en: The lion does not let go.
            de: Der Löwe lässt nicht los.
      - name: the letter slot, letterbox, flap / der Briefschlitz, Schlitz, Klappe
        en: Just wide enough for a sheet of paper.
        de: Gerade breit genug für ein Blatt Papier.
      - name: the voice / die Stimme
        if: knocked, not admitted
        en: Dry, level, and used to getting things in writing.
        de: Trocken, gemessen und an Schriftliches gewöhnt.
  drive.bell:
    on:
      - do: take
        en: You are here to connect things.
        de: Du bist zum Anschließen hier, nicht zum Abbauen.
  drive.plate:
    mentions: Balthasar Funk, inventor / Funk, Erfinder
    on:
      - do: take, behind
        en: Four screws, with all their slots upright. You would not disturb work like that.
        de: Vier Schrauben, alle Schlitze senkrecht. An solche Arbeit rührt man nicht.
  drive.rain:
    mentions: box, size, form / Kästchen, Größe, Formular
    on:
      - do: take, touch
        en: You pick a drop. It is wet, and leaves a gap.
        de: Du pflückst einen Tropfen. Er ist nass und hinterlässt eine Lücke.
    parts:
      - name: the tunnel / der Tunnel
        en: It shows that you stoop.
        de: Man sieht daran, dass du krumm gehst.

  hall:
    mentions: deal, room / Raum
  hall.chandelier:
    mentions: works / Werk
    on:
      - do: take, pull, move
        en: It weighs as much as your van and hangs rather higher.
        de: Er wiegt so viel wie dein Wagen und hängt deutlich höher.
      - do: under
        en: That is where you are standing. You take a step to one side.
        de: Darunter stehst du. Du trittst einen Schritt zur Seite.
    parts:
      - name: the moonlight, moon / das Mondlicht, Mond
        if: not power
        en: The only light in the house for which Funk holds no patent.
        de: Das einzige Licht im Haus, auf das Funk kein Patent hat.
  hall.clock:
    mentions: works, system, east wing / Werk, System, Funk, Ostflügel
    on:
      - do: behind, open, search
        en: Nothing but the wire. It is like looking behind a film set.
        de: Nichts als der Draht. Es ist wie ein Blick hinter die Kulissen.
      - do: take
        en: Off its wire it would only be a plate with numbers on.
        de: Ohne ihren Draht wäre sie nur ein Teller mit Zahlen.
      - do: wind, start, repair
        en: There is nothing in it to wind or mend. Its time comes from the east wing.
        de: Darin ist nichts aufzuziehen und nichts zu reparieren. Ihre Zeit kommt aus dem Ostflügel.
    parts:
      - name: the wire / der Draht
        en: Green silk over copper, and undamaged. There is simply no time in it.
        de: Grüne Seide über Kupfer, unbeschädigt. Es ist bloß keine Zeit darin.
        on:
          - do: take, pull, cut
            en: It is the customer’s wire, and there is nothing wrong with it.
            de: Der Draht gehört der Kundschaft, und ihm fehlt nichts.
  hall.parquet:
    on:
      - do: under, take
        en: It was laid by someone who did not want it looked under.
        de: Das hat jemand verlegt, der nicht wollte, dass man daruntersieht.
    parts:
      - name: the footprints (pl), prints / die Fußspuren (pl), Spuren
        en: Size nine, municipal tread. Stoll has counted them.
        de: Größe 43, städtisches Profil. Stoll hat sie gezählt.
      - name: the face, reflection / das Gesicht, Spiegelbild
        en: In herringbone it looks almost distinguished.
        de: In Fischgrät wirkt es beinahe vornehm.
  hall.boots:
    also: steel toecaps, part / Stahlkappen, Teil
    on:
      - do: under
        en: The drive, as mentioned.
        de: Die Auffahrt, wie gesagt.
  hall.stairs:
    also: foot / Fuß
    on:
      - do: under, behind
        en: A cupboard for brooms, with the brooms in order of seniority.
        de: Eine Besenkammer. Die Besen stehen nach Dienstalter.
    parts:
      - name: the carpet, runner / der Läufer, Teppich
        en: Cream, and never yet trodden on by anyone who works.
        de: Cremeweiß, und noch nie von jemandem betreten, der arbeitet.
        on:
          - do: under, take, search
            en: Nothing has ever been swept under it. Stoll is hurt that you looked.
            de: Darunter ist nie etwas gekehrt worden. Stoll kränkt es, dass du nachsiehst.
  hall.door:
    also: mahogany, tons / Mahagoni, Tonnen, Ostwand
    on:
      - do: under, behind
        if: not power
        en: It closes like a bank vault. You might hear something, but you will see nothing.
        de: Sie schließt wie ein Banktresor. Zu hören wäre vielleicht etwas, zu sehen ist nichts.
  hall.garland:
    on:
      - do: take, pull
        en: The party is not over. That is rather the trouble.
        de: Das Fest ist noch nicht vorbei. Das ist ja das Problem.
    parts:
      - name: the silver paper / das Silberpapier
        en: Cut out by hand, with a child’s scissors, and presumably invoiced.
        de: Von Hand ausgeschnitten, mit einer Kinderschere, und vermutlich in Rechnung gestellt.

  dining:
    mentions: guests, lights / Gäste, Licht
  dining.table:
    also: middle / Mitte
    mentions: neck, Dr Sauer, gravy train / Strick, Sanitätsrat, Dr, Sauer, Soßenbahn
    on:
      - do: under
        en: A hundred and sixty chair legs and one evening shoe. Somebody left in a hurry.
        de: Hundertsechzig Stuhlbeine und ein Abendschuh. Da hatte es jemand eilig.
      - do: take, move
        en: It was built in the room, and the room will have to go first.
        de: Sie ist im Zimmer gebaut worden. Das Zimmer müsste zuerst weg.
    parts:
      - name: the chairs (pl) / die Stühle (pl), Stuhl
        en: Forty, all pushed back at the same angle.
        de: Vierzig, alle im selben Winkel zurückgeschoben.
        on:
          - do: take, sit
            en: They are all taken, on paper.
            de: Laut Tischordnung sind alle besetzt.
          - do: under
            en: Crumbs, as fresh as the day they fell.
            de: Krümel, frisch wie am ersten Tag.
      - name: the place card, cards / die Tischkarte, Tischkarten
        en: Gilt-edged. Dr Sauer sat next to the lady of the house.
        de: Mit Goldrand. Dr. Sauer saß neben der Dame des Hauses.
        on:
          - do: take
            en: You do not wish to be taken for a doctor.
            de: Du möchtest nicht für einen Arzt gehalten werden.
      - name: the napkin / die Serviette
        en: The other thirty-nine were only used for mouths.
        de: Die anderen neununddreißig sind nur für den Mund benutzt worden.
        on:
          - do: take
            en: It has been through enough.
            de: Sie hat genug durchgemacht.
      - name: the plates (pl), cutlery / die Teller (pl), Besteck, Gedeck
        en: Each has a little socket, for keeping warm.
        de: Jeder hat eine kleine Steckdose, zum Warmhalten.
        on:
          - do: take
            en: Stoll has counted those too.
            de: Auch die hat Stoll gezählt.
      - name: the rails (pl), track / die Schienen (pl), Gleis
        en: Narrow gauge, with a siding for the mustard.
        de: Schmalspur, mit einem Abstellgleis für den Senf.
        on:
          - do: take
            en: They are screwed to the table, through the cloth.
            de: Sie sind auf den Tisch geschraubt, durch das Tischtuch.
  dining.train:
    also: bell / -
    mentions: place, jobs / Platz
    on:
      - do: take, stop
        en: It has a timetable to keep.
        de: Sie hat einen Fahrplan einzuhalten.
    parts:
      - name: the gravy, sauce / die Soße, Sauce
        en: Brown, hot and sixty-one years late.
        de: Braun, heiß und einundsechzig Jahre verspätet.
        on:
          - do: take, taste
            en: By the time you have found a spoon, it is three places further on.
            de: Bis du einen Löffel gefunden hast, ist sie drei Plätze weiter.
  dining.buffet:
    on:
      - do: under, behind
        en: Reserves of aspic.
        de: Aspik in Reserve.
      - do: search
        en: Eggs, tongue, half a pheasant. It is like leafing through a museum.
        de: Eier, Zunge, ein halber Fasan. Es ist, als blättere man in einem Museum.
  dining.candelabra:
    also: arms, seventh, real thing / Arme, Wachs
    on:
      - do: take
        en: It is wired to the table.
        de: Er ist fest mit dem Tisch verdrahtet.
      - do: under
        en: The [buffet], in the best light available.
        de: Das [Büfett], im besten verfügbaren Licht.
    parts:
      - name: the bulbs (pl) / die Glühbirnen (pl), Birnen
        en: Each flame is blown in glass and leans a little, as if in a draught.
        de: Jede Flamme ist aus Glas geblasen und steht ein wenig schief, wie im Luftzug.
        on:
          - do: take, turn
            en: You have no socket on you.
            de: Du hast keine Fassung dabei.
  dining.glass:
    on:
      - do: under
        en: A cloth, exactly where it will be needed.
        de: Ein Lappen, genau dort, wo er gebraucht werden wird.
    parts:
      - name: the cloth, rag / der Lappen, Tuch
        en: Folded once. It is moved a hair’s breadth every few years, as the calculations improve.
        de: Einmal gefaltet. Alle paar Jahre wird er um Haaresbreite verschoben, wenn neue Berechnungen vorliegen.
        on:
          - do: take
            en: Then it would be your fault.
            de: Dann wärst du schuld.
          - do: under
            en: White carpet, so far.
            de: Weißer Teppich, bislang.
      - name: the carpet / der Teppich
        en: White. It has seen it coming for a long time.
        de: Weiß. Er sieht es seit Langem kommen.
        on:
          - do: under, take
            en: There are forty chairs standing on it.
            de: Darauf stehen vierzig Stühle.

  library.shelves:
    also: left, right, middle / Mitte
    on:
      - do: behind
        en: Wall. You had hoped for better from a house like this.
        de: Wand. Von so einem Haus hättest du mehr erwartet.
    parts:
      - name: the violet, flower / das Veilchen
        en: It marks the chapter on attraction.
        de: Es liegt im Kapitel über die Anziehung.
        on:
          - do: take
            en: Somebody would lose their place.
            de: Dann fände jemand seine Stelle nicht wieder.
      - name: the Maxwell, physics / der Maxwell, Physik
        en: Both volumes in one, with notes in two hands. The smaller hand corrects the sums.
        de: Beide Bände in einem, mit Anmerkungen in zwei Handschriften. Die kleinere verbessert die Rechnungen.
        on:
          - do: take
            en: You got through the examination without it, at the second attempt.
            de: Du hast die Prüfung ohne ihn geschafft, im zweiten Anlauf.
      - name: the novels (pl) / die Romane (pl)
        en: In each of them somebody has underlined the places where a lamp is lit.
        de: In jedem hat jemand die Stellen angestrichen, an denen eine Lampe angezündet wird.
        on:
          - do: take
            en: You are on call.
            de: Du hast Bereitschaft.
      - name: the medical dictionary / das Gesundheitslexikon, Lexikon
        en: H, for heart. The page has been read until it is soft.
        de: H wie Herz. Die Seite ist weich gelesen.
        on:
          - do: take
            en: You would only find that you have all of it.
            de: Du würdest nur feststellen, dass du das alles hast.
  library.book:
    mentions: Funk, tension, importance, life, spot, spoon / Funk, Spannung, Bedeutung, Leben, Korb, Stelle, Löffel
    on:
      - do: take
        en: It is the only copy that was sold, and he bought it.
        de: Es ist das einzige verkaufte Exemplar, und gekauft hat er es selbst.
      - do: under
        en: The lectern, paler where the book has been.
        de: Das Pult, an dieser Stelle etwas heller.
    parts:
      - name: the lectern / das Pult, Lesepult
        en: It has an arm for turning the pages, and a box of plasters.
        de: Es hat einen Arm zum Umblättern und ein Fach für Heftpflaster.
        on:
          - do: take
            en: It is plugged in.
            de: Es ist fest angeschlossen.
  library.mantel:
    also: >-
      - / Kaminfeuer
    mentions: cigars, way / Zigarren, Art
    on:
      - do: under, behind, search
        en: Coals of red glass, and a bulb to make them glow.
        de: Kohlen aus rotem Glas und eine Birne, die sie glühen lassen soll.
      - do: light, start
        en: It has never burned and is not going to start now.
        de: Es hat nie gebrannt und fängt jetzt nicht damit an.
    parts:
      - name: the ashtray, ash / der Aschenbecher, Asche
        en: Grey ash, and a few spent matches that are no use to anyone.
        de: Graue Asche und ein paar abgebrannte Hölzchen, die niemandem mehr nützen.
        on:
          - do: take
            en: You gave up in 1985.
            de: Du hast 1985 aufgehört.
  library.cat:
    also: nose, paw, claw / Nase, Pfote, Kralle
    mentions: compass needle, supper / Kompassnadel, Fütterung, Laufen
    on:
      - do: under
        if: not cat_fed
        en: A [matchbox], as far as you can tell without his help.
        de: Eine [Streichholzschachtel], soweit sich das ohne seine Mithilfe sagen lässt.
      - do: take
        if: cat_fed
        en: He flows out of your hands and carries on washing.
        de: Er fließt dir aus den Händen und putzt sich weiter.
    parts:
      - name: the collar / das Halsband
        en: Red leather, with a little chain to earth him.
        de: Rotes Leder, mit einem Kettchen zur Erdung.
        on:
          - do: take
            en: He is attached to it, and would soon be attached to you.
            de: Er hängt daran, und gleich hinge er an dir.
  library.box:
    also: corner / Ecke
  library.patents:
    mentions: walking stick, doorbell, examiner, nonsense / Spazierstock, Türklingel, Mutteruhr, Prüfer, Unfug
    on:
      - do: behind
        en: Darker wallpaper, in rectangles.
        de: Dunklere Tapete, in Rechtecken.
      - do: take
        en: They have expired, or would have.
        de: Sie sind abgelaufen, oder wären es.

  salon.piano:
    mentions: flex, thing / Kabel, Einzige
    on:
      - do: under
        en: Three pedals, all worked by foot. It must have cost him something to leave them.
        de: Drei Pedale, alle mit Fußbetrieb. Das muss ihn Überwindung gekostet haben.
      - do: search, open
        en: Strings and felt. Nobody has been allowed to improve it.
        de: Saiten und Filz. Hier durfte niemand etwas verbessern.
      - do: take, move
        en: You have helped with a piano once, and are still not speaking to the owner.
        de: Du hast einmal bei einem Klavier mit angefasst und grüßt den Besitzer bis heute nicht.
  salon.sofa:
    mentions: generations, gentlemen, pockets, angle, way / Generationen, Herren, Hosentaschen
    on:
      - do: under, behind
        if: not sofa_searched
        en: Nothing has come out at the bottom. Whatever went down the crack is still in there.
        de: Unten ist nichts herausgekommen. Was in die Ritze gerutscht ist, steckt noch darin.
      - do: under, behind
        en: Four feet, and no dust.
        de: Vier Füße und kein Staub.
      - do: take
        en: It would sooner take you.
        de: Eher nimmt es dich.
    parts:
      - name: the cushions (pl) / die Polster (pl), Kissen
        en: Deep, soft and acquisitive.
        de: Tief, weich und einnehmend.
      - name: the monocle / das Monokel
        if: sofa_searched
        en: It is back in the crack, looking astonished.
        de: Es steckt wieder in der Ritze und guckt erstaunt.
        on:
          - do: take
            en: It would not go with the overalls.
            de: Es passt nicht zur Latzhose.
  salon.bust:
    also: back, neck / Nacken
    on:
      - do: take, move
        en: He is on a short flex.
        de: Er hängt an einem kurzen Kabel.
      - do: behind
        en: The switch. It is marked “Piano” and “Forte”.
        de: Der Schalter. Er hat die Stellungen „Piano“ und „Forte“.
      - do: under
        en: “Made in Saxony”, and a felt pad.
        de: „Erzeugnis aus Sachsen“ und ein Stück Filz.
  salon.cabinet:
    also: pencil / Bleistift, Frauenhandschrift
    mentions: moths, woman's, waltz / Motten, Walzer
    on:
      - do: under, behind
        en: No roll has slipped down there. It was taken away on purpose.
        de: Dahin ist keine Rolle gerutscht. Sie wurde mit Absicht weggebracht.
    parts:
      - name: the marches (pl), galops / die Märsche (pl), Galopps
        en: Thirty rolls for getting people out of a room.
        de: Dreißig Rollen, mit denen man Leute aus einem Saal bekommt.
        on:
          - do: take, play
            en: Nobody in this house is in the mood.
            de: Danach ist in diesem Haus niemandem.
