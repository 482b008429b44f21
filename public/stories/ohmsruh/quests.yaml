quests:
  power:
    name: Fault report 4711 / Störung Nr. 4711
    stages:
      - until: admitted
        en: Get into the house.
        de: Verschaff dir Einlass.
      - until: found flame
        en: Find a light.
        de: Besorg dir Licht.
      - until: generator_seen
        en: Find the emergency generator, beyond the dark passage.
        de: Such das Notstromaggregat hinter dem dunklen Gang.
      - until: running
        en: Get the generator going. It needs a crank, a belt and petrol.
        de: Bring das Aggregat zum Laufen. Es braucht Kurbel, Riemen und Benzin.
      - until: drained
        en: Go down to the cellar and get the water out of the vault.
        de: Steig in den Keller und leg das Gewölbe trocken.
      - until: found fuse
        en: Recover the main fuse.
        de: Hol die Hauptsicherung aus dem Gewölbe.
      - until: power
        en: Fit the fuse and throw the main switch.
        de: Setz die Sicherung ein und leg den Hauptschalter um.
      - until: ticking or sealed
        en: The east wing is open. Decide what becomes of the master clock.
        de: Der Ostflügel ist offen. Entscheide, was aus der Mutteruhr wird.
  buttonhole:
    name: Properly dressed / Korrekt gekleidet
    stages:
      - until: found study_key
        en: Bring Stoll a white carnation.
        de: Bring Stoll eine weiße Nelke.
  market:
    name: Supply and demand / Angebot und Nachfrage
    stages:
      - until: found petrol
        en: Find five gold pieces and buy Lotte’s petrol.
        de: Treib fünf Goldstücke auf und kauf Lotte das Benzin ab.
  colleague:
    name: Knocking-off time / Feierabend
    stages:
      - until: cap_back, pliers_back, tin_back
        en: Bring Kruse his cap, his pliers and his lunch tin.
        de: Bring Kruse seine Mütze, seine Zange und seinen Henkelmann.
      - until: relieved
        en: Sign the handover in Kruse’s logbook.
        de: Unterschreib die Übergabe in Kruses Dienstbuch.
  waltz:
    name: The last waltz / Der letzte Walzer
    stages:
      - until: found card
        en: Adele’s letter has never been delivered.
        de: Adeles Brief ist nie zugestellt worden.
      - until: consent
        en: Take Balthasar’s answer to Adele.
        de: Bring Adele Balthasars Antwort.
      - until: music
        en: Give the orchestrion its waltz back.
        de: Gib dem Orchestrion seinen Walzer zurück.
