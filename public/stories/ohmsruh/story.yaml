story:
  id: ohmsruh
  version: 1
  name: Thirteen Minutes to Midnight / Dreizehn vor zwölf
  start: drive
  quest: power
  then: give order, give torch
  art: |2
                 /\
        ________/()\________
       /  __    |  |    __  \
      /__|__|___|__|___|__|__\
       |  []  []    []  []  |
       |  []  [] /\ []  []  |
      _|_________||_________|_
  en: >-
    November 1988. When the municipal electricity works moved a filing cabinet last Tuesday, a fault report was found
    behind it. Ohmsruh House, no power, urgent. It is dated the ninth of November 1927.

    Regulations know no such thing as too late. They know open jobs and closed jobs, and tonight you are on call.

    (Examine whatever you like; it costs nothing. You cannot die here, and you cannot get stuck. “help” lists the
    commands, “hint” gives you a nudge.)
  de: >-
    November 1988. Als bei den Stadtwerken am Dienstag ein Aktenschrank von der Wand gerückt wurde, kam dahinter eine
    Störungsmeldung zum Vorschein. Haus Ohmsruh, kein Strom, eilt. Sie stammt vom neunten November 1927.

    „Zu spät“ kommt in der Dienstvorschrift nicht vor. Sie kennt offene Vorgänge und erledigte, und du hast heute Nacht
    Bereitschaft.

    (Untersuche, was du willst, es kostet nichts. Du kannst hier weder sterben noch dich festfahren. „hilfe“ zeigt die
    Befehle, „tipp“ hilft dir auf die Sprünge.)
