<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Klondike</source>
        <translation>Über Klondike</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It makes no network connection.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie baut keine Netzwerkverbindung auf.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>Der Löser</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Erstellt mit</translation>
    </message>
    <message>
        <source>The game’s icon</source>
        <translation>Symbol des Spiels</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Version {number}</translation>
    </message>
    <message>
        <source>Klondike</source>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>Its method owes much to lonelybot, and to Solvitaire by Blake and Gent.</source>
        <translation>Sein Verfahren hat lonelybot sowie Solvitaire von Blake und Gent viel zu verdanken.</translation>
    </message>
    <message>
        <source>It is compiled, and runs at full speed.</source>
        <translation>Er ist kompiliert und läuft mit vollem Tempo.</translation>
    </message>
    <message>
        <source>It is not compiled here, so it takes longer to answer.</source>
        <translation>Er ist hier nicht kompiliert und antwortet daher langsamer.</translation>
    </message>
    <message>
        <source>The full texts of the licences are in {folder}</source>
        <translation>Die vollständigen Lizenztexte liegen in {folder}</translation>
    </message>
    <message>
        <source>The packages carry the full texts in their “licences” folder.</source>
        <translation>Die Pakete enthalten die vollständigen Texte im Ordner „licences“.</translation>
    </message>
    <message>
        <source>PSF licence</source>
        <translation>PSF-Lizenz</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Gemeinfrei</translation>
    </message>
    <message>
        <source>GPL v2, with exception</source>
        <translation>GPL v2, mit Ausnahme</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Neues Blatt</translation>
    </message>
    <message>
        <source>&amp;Daily deal…</source>
        <translation>&amp;Tagesblatt…</translation>
    </message>
    <message>
        <source>&amp;Open deal…</source>
        <translation>Blatt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open the deal on the &amp;clipboard</source>
        <translation>Blatt aus der &amp;Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Neu&amp;start</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>St&amp;atistik…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>Turn cards from the stock</comment>
        <translation>&amp;Ziehen</translation>
    </message>
    <message>
        <source>&amp;Send safe cards home</source>
        <translation>&amp;Sichere Karten ins Ziel</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <comment>Play every card home</comment>
        <translation>A&amp;bräumen</translation>
    </message>
    <message>
        <source>Stoc&amp;k strip</source>
        <comment>A row of the stock’s cards</comment>
        <translation>&amp;Talonleiste</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Auto move</source>
        <translation>&amp;Autozug</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>Noch zu &amp;gewinnen?</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable move</source>
        <translation>&amp;Zurück zur letzten lösbaren Stellung</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>&amp;Lösung zeigen</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>A&amp;nalyse…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <comment>A verb: practise</comment>
        <translation>T&amp;raining…</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Trotzdem spielen</translation>
    </message>
    <message>
        <source>Turn the tutor off</source>
        <translation>Tutor ausschalten</translation>
    </message>
    <message>
        <source>Copy link to this &amp;deal</source>
        <translation>Link zu diesem &amp;Blatt kopieren</translation>
    </message>
    <message>
        <source>Copy link to this &amp;position</source>
        <translation>Link zu dieser &amp;Stellung kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;table as text</source>
        <translation>&amp;Tisch als Text kopieren</translation>
    </message>
    <message>
        <source>Copy daily &amp;result</source>
        <translation>Tages&amp;ergebnis kopieren</translation>
    </message>
    <message>
        <source>Ro&amp;unds…</source>
        <translation>Pa&amp;rtien…</translation>
    </message>
    <message>
        <source>Show a &amp;winning move</source>
        <translation>&amp;Gewinnzug zeigen</translation>
    </message>
    <message>
        <source>&amp;Play a winning move</source>
        <translation>Gewinnzug &amp;spielen</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Duell kopieren</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Klondike</source>
        <translation>Ü&amp;ber Klondike</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Resume &amp;play</source>
        <translation>Weiters&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;Bring back my moves</source>
        <translation>Meine Züge zurück&amp;holen</translation>
    </message>
    <message>
        <source>&amp;Bring back deal {0}</source>
        <translation>Blatt {0} zurück&amp;holen</translation>
    </message>
    <message>
        <source>&amp;Bring back the replaced round</source>
        <translation>Ersetzte Partie zurück&amp;holen</translation>
    </message>
    <message>
        <source>Back to &amp;my round</source>
        <translation>Zurück zu &amp;meiner Partie</translation>
    </message>
    <message>
        <source>Back to &amp;my practice</source>
        <translation>Zurück zu &amp;meiner Übung</translation>
    </message>
    <message>
        <source>Bac&amp;k to deal {0}</source>
        <translation>Zurüc&amp;k zu Blatt {0}</translation>
    </message>
</context>
<context>
    <name>Attempts</name>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Attempt {number}: {moves} in {time}</source>
        <translation>Versuch {number}: {moves} in {time}</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Game bar</source>
        <translation>Spielleiste</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Moves made</source>
        <translation>Gespielte Züge</translation>
    </message>
    <message>
        <source>Luck of the cards</source>
        <translation>Kartenglück</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>The stock strip is off.</source>
        <translation>Die Talonleiste ist aus.</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily deal</source>
        <translation>Tagesblatt</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Gewonnene Tage</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <translation>Gewonnene Tage in diesem Monat</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A button: play this day’s deal</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Month complete!</source>
        <translation>Monat komplett!</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>{won} von %n Tag gewonnen</numerusform>
            <numerusform>{won} von %n Tagen gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Sieg ohne Hilfe</translation>
    </message>
</context>
<context>
    <name>Day</name>
    <message>
        <source>Won on the day</source>
        <translation>Am selben Tag gewonnen</translation>
    </message>
    <message>
        <source>Won, but not for the streak</source>
        <translation>Gewonnen, zählt aber nicht für die Serie</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
</context>
<context>
    <name>DayPanel</name>
    <message>
        <source>&amp;Copy result</source>
        <translation>Ergebnis &amp;kopieren</translation>
    </message>
    <message>
        <source>You won this deal on the day.</source>
        <translation>Du hast dieses Blatt am selben Tag gewonnen.</translation>
    </message>
    <message>
        <source>You won with Auto move, which doesn’t count for the streak.</source>
        <translation>Du hast mit Autozug gewonnen. Das zählt nicht für die Serie.</translation>
    </message>
    <message>
        <source>You won this deal later, which doesn’t count for the streak.</source>
        <translation>Du hast dieses Blatt später gewonnen. Das zählt nicht für die Serie.</translation>
    </message>
    <message>
        <source>Your round is in progress, as you left it.</source>
        <translation>Deine Partie liegt noch so, wie du sie verlassen hast.</translation>
    </message>
    <message>
        <source>You can still win this deal, but past days don’t mend a streak.</source>
        <translation>Du kannst dieses Blatt noch gewinnen, aber vergangene Tage retten keine Serie.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to keep your streak going.</source>
        <translation>Das heutige Blatt ist lösbar. Gewinne es heute, damit deine Serie hält.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to start a streak.</source>
        <translation>Das heutige Blatt ist lösbar. Gewinne es heute und beginne eine Serie.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>As in golf: the moves in the solver’s win</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>Followed by a mark, such as Clean</comment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copied the result, to paste into a chat.</source>
        <translation>Ergebnis kopiert, zum Einfügen in einen Chat.</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Go on showing the moves</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>One move back</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>One move on</comment>
        <translation>Vor</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Habits</source>
        <translation>Gewohnheiten</translation>
    </message>
    <message>
        <source>The wins in 100 rounds that each has lately cost, and how often.</source>
        <translation>Wie viele Siege in 100 Partien jede Gewohnheit zuletzt gekostet hat und wie oft sie vorkam.</translation>
    </message>
    <message>
        <source>What each has lately cost in a round, and how often.</source>
        <translation>Was jede Gewohnheit zuletzt pro Partie gekostet hat und wie oft sie vorkam.</translation>
    </message>
    <message>
        <source>Too few choices to tell yet.</source>
        <translation>Noch zu wenige Entscheidungen für ein Urteil.</translation>
    </message>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost} (%Ln-mal)</numerusform>
            <numerusform>{cost} (%Ln-mal)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>FigureLabel</name>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
</context>
<context>
    <name>GameButton</name>
    <message>
        <source>Game: {variant}, {detail}</source>
        <translation>Spiel: {variant}, {detail}</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Draw mode</source>
        <translation>Ziehmodus</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>Classic, Three passes or Vegas</comment>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>That loses nothing. Which card would you play?</source>
        <translation>Das kostet nichts. Welche Karte würdest du spielen?</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <comment>The costly ones</comment>
        <translation>Züge zeigen</translation>
    </message>
    <message>
        <source>Find them first</source>
        <comment>The better moves</comment>
        <translation>Erst selbst suchen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>The next costly move</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>The better move</comment>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Play it out</source>
        <comment>Show the better moves on the table</comment>
        <translation>Vorspielen</translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message>
        <source>A habit to work on</source>
        <translation>Daran kannst du arbeiten</translation>
    </message>
    <message>
        <source>No habit stands out.</source>
        <translation>Keine Gewohnheit fällt auf.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>Das kam bei {choices} %Ln-mal vor.</numerusform>
            <numerusform>Das kam bei {choices} %Ln-mal vor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln Entscheidung</numerusform>
            <numerusform>%Ln Entscheidungen</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs you about {money} a round.</source>
        <translation>Das kostet dich etwa {money} pro Partie.</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>Das kostet dich etwa %Ln Sieg in 100 Partien.</numerusform>
            <numerusform>Das kostet dich etwa %Ln Siege in 100 Partien.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History of rounds</source>
        <translation>Verlauf der Partien</translation>
    </message>
    <message>
        <source>Won deal {deal}</source>
        <translation>Blatt {deal} gewonnen</translation>
    </message>
    <message>
        <source>Lost deal {deal}</source>
        <translation>Blatt {deal} verloren</translation>
    </message>
    <message>
        <source>Abandoned deal {deal}</source>
        <translation>Blatt {deal} aufgegeben</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>A tag on a round of the daily deal</comment>
        <translation>Tagesblatt</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Klondike is already running with the data in {0}, but does not answer. Close it and try again.</source>
        <translation>Klondike läuft bereits mit den Daten in {0}, antwortet aber nicht. Schließe es und versuche es erneut.</translation>
    </message>
    <message>
        <source>Klondike is already running, and cannot be reached: {0}</source>
        <translation>Klondike läuft bereits und ist nicht erreichbar: {0}</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>The language will change when you close Settings.</source>
        <translation>Die Sprache wechselt beim Schließen der Einstellungen.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <comment>A choice of language</comment>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>The lesson</source>
        <translation>Die Lektion</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Nächste Lektion</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>Lektion {number} von {total}</translation>
    </message>
    <message>
        <source>Play the example</source>
        <translation>Beispiel abspielen</translation>
    </message>
    <message>
        <source>Try its puzzles</source>
        <translation>Aufgaben dazu</translation>
    </message>
    <message>
        <source>Extra wins in 100 rounds, measured on a model pupil and not on people.</source>
        <translation>Zusätzliche Siege in 100 Partien, gemessen an einem simulierten Schüler und nicht an Menschen.</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>Was es bringt</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Was es kostet</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>Das Beispiel</translation>
    </message>
</context>
<context>
    <name>LinkedText</name>
    <message>
        <source>Link: {text}.</source>
        <translation>Link: {text}.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>New deals &amp;are</source>
        <comment>Opens a list: Any, Easy…</comment>
        <translation>Neue Blätter sin&amp;d</translation>
    </message>
    <message>
        <source>Choose a &amp;game</source>
        <translation>Sp&amp;iel wählen</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <comment>Opens a list: ways to use the hidden cards</comment>
        <translation>&amp;Spicken</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <comment>A menu, and a noun</comment>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>T&amp;eilen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>Your saved games are in reach again.</source>
        <translation>Deine Spielstände sind wieder erreichbar.</translation>
    </message>
    <message>
        <source>{file} is the file in use.</source>
        <translation>{file} ist die Datei, die gerade verwendet wird.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>{file} wird gelesen…</translation>
    </message>
    <message>
        <source>Merging saved games: {share}</source>
        <translation>Spielstände werden zusammengeführt: {share}</translation>
    </message>
    <message>
        <source>{file} is merged.</source>
        <translation>{file} wurde übernommen.</translation>
    </message>
    <message>
        <source>Another copy of your saved games came, and is merged with this one.</source>
        <translation>Eine weitere Kopie deiner Spielstände ist aufgetaucht und wurde mit dieser zusammengeführt.</translation>
    </message>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>%Ln Ergebnis kam hinzu.</numerusform>
            <numerusform>%Ln Ergebnisse kamen hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>%Ln offene Partie kam hinzu.</numerusform>
            <numerusform>%Ln offene Partien kamen hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>It held nothing new.</source>
        <translation>Es war nichts Neues dabei.</translation>
    </message>
    <message>
        <source>Could not merge {file}: {reason}</source>
        <translation>{file} konnte nicht übernommen werden: {reason}</translation>
    </message>
    <message>
        <source>{file} is from a newer Klondike, so it was not merged.</source>
        <translation>{file} stammt von einem neueren Klondike und wurde daher nicht übernommen.</translation>
    </message>
    <message>
        <source>{file} is not a Klondike data file, so it was not merged.</source>
        <translation>{file} ist keine Klondike-Datendatei und wurde daher nicht übernommen.</translation>
    </message>
    <message>
        <source>{file} is damaged, so it was not merged.</source>
        <translation>{file} ist beschädigt und wurde daher nicht übernommen.</translation>
    </message>
</context>
<context>
    <name>Month</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Every day is won</source>
        <translation>Alle Tage gewonnen</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <comment>The calendar’s title</comment>
        <translation>{month} {year}</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Winnable again.</source>
        <translation>Wieder lösbar.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Neues Blatt</translation>
    </message>
    <message>
        <source>Peek</source>
        <comment>A button: look at the hidden cards</comment>
        <translation>Spicken</translation>
    </message>
    <message>
        <source>Nothing more can be gained in this round.</source>
        <translation>In dieser Partie ist nichts mehr zu holen.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Es geht weiter.</translation>
    </message>
    <message>
        <source>Drag a card, or click it to play it.</source>
        <translation>Verschiebe eine Karte oder klicke sie an, um sie zu spielen.</translation>
    </message>
    <message>
        <source>You have had help, so this round sets no record.</source>
        <translation>Du hattest Hilfe, daher stellt diese Partie keinen Rekord auf.</translation>
    </message>
    <message>
        <source>Showing a way to win, on a practice copy.</source>
        <translation>Eine Lösung wird auf einer Übungskopie vorgeführt.</translation>
    </message>
    <message>
        <source>Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.</source>
        <translation>Die Pfeiltasten bewegen, die Eingabetaste spielt, D zieht, L liest den Tisch vor. Alles Weitere unter F1.</translation>
    </message>
    <message>
        <source>The coach has played: a win counts, but not for records or the daily streak. Undo at once to take that back.</source>
        <translation>Der Trainer hat gespielt: Ein Sieg zählt, aber nicht für Rekorde oder die Tagesserie. Nimmst du den Zug sofort zurück, entfällt das.</translation>
    </message>
    <message>
        <source>Back to the last winnable move</source>
        <translation>Zur letzten lösbaren Stellung</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ich überlege…</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>The demonstration has stopped.</source>
        <translation>Die Vorführung wurde angehalten.</translation>
    </message>
    <message>
        <source>This round is practice, so it stays out of your statistics.</source>
        <translation>Diese Partie ist eine Übung und zählt nicht für deine Statistik.</translation>
    </message>
    <message>
        <source>This is no dead end: there is still a way on.</source>
        <translation>Das ist keine Sackgasse: Es geht noch weiter.</translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message>
        <source>Open deal</source>
        <translation>Blatt öffnen</translation>
    </message>
    <message>
        <source>Deal number, link or table</source>
        <translation>Blattnummer, Link oder Tisch</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>Beispieltisch</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Type a number from 1 to 1,000,000, paste a link, or write down your own table.</source>
        <translation>Gib eine Zahl von 1 bis 1.000.000 ein, füge einen Link ein oder notiere deinen eigenen Tisch.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) after {moves}, for practice.</source>
        <translation>Öffnet diesen Tisch ({game}) nach {moves:dat} zum Üben.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) for practice.</source>
        <translation>Öffnet diesen Tisch ({game}) zum Üben.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}) after {moves}, for practice.</source>
        <translation>Öffnet Blatt {deal} ({game}) nach {moves:dat} zum Üben.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}), with {moves} and {time} to beat.</source>
        <translation>Öffnet Blatt {deal} ({game}). Zu schlagen: {moves} und {time}.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}).</source>
        <translation>Öffnet Blatt {deal} ({game}).</translation>
    </message>
    <message>
        <source>The stock is on pass {0}.</source>
        <translation>Der Talon ist im {0}. Durchgang.</translation>
    </message>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>%n unbekannte Karte wird zufällig ergänzt.</numerusform>
            <numerusform>%n unbekannte Karten werden zufällig ergänzt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>{button}: press {key}.</source>
        <translation>{button}: Drücke {key}.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The command that sends every card home</comment>
        <translation>Abräumen</translation>
    </message>
    <message>
        <source>Every card can go home.</source>
        <translation>Alle Karten können ins Ziel.</translation>
    </message>
    <message>
        <source>Copy challenge</source>
        <translation>Duell kopieren</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>The command</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>This deal can be won from the start.</source>
        <translation>Dieses Blatt ist von vorn lösbar.</translation>
    </message>
    <message>
        <source>This round comes to {money}.</source>
        <translation>Bilanz dieser Partie: {money}.</translation>
    </message>
    <message>
        <source>No moves left that help</source>
        <translation>Kein Zug hilft mehr weiter</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Neues Blatt</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ReadingKeys</name>
    <message>
        <source>There is no message yet.</source>
        <translation>Es gibt noch keine Meldung.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pause.</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Practice</source>
        <comment>A round outside the statistics</comment>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Tutor on</source>
        <comment>A mark in the bar: keep it short</comment>
        <translation>Tutor an</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under the round&apos;s clock</comment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Under a deal&apos;s number</comment>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>Under a date</comment>
        <translation>Tagesblatt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The sum of all Vegas rounds</comment>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>Duellzeit</translation>
    </message>
    <message>
        <source>Moves to beat</source>
        <translation>Duellzüge</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>Under a sum of money</comment>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>Of winning, under a percentage</comment>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>Under Yes or No</comment>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>Das heutige Blatt wartet.</translation>
    </message>
    <message>
        <source>Today’s deal is in progress.</source>
        <translation>Das heutige Blatt ist begonnen.</translation>
    </message>
    <message>
        <source>Today’s deal is won.</source>
        <translation>Das heutige Blatt ist gewonnen.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}: a mistake</source>
        <translation>Zug {number}: ein Fehler</translation>
    </message>
    <message>
        <source>Move {number}: a blunder</source>
        <translation>Zug {number}: ein Patzer</translation>
    </message>
    <message>
        <source>Move {number}: the losing move</source>
        <translation>Zug {number}: der Verlustzug</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>Noch %n Zug</numerusform>
            <numerusform>Noch %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Ausgangsstellung</translation>
    </message>
    <message>
        <source>After move {number} of {total}</source>
        <translation>Nach Zug {number} von {total}</translation>
    </message>
    <message>
        <source>A peek at the hidden cards</source>
        <translation>Bei den verdeckten Karten gespickt</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>Finde einen besseren Zug und spiele ihn auf dem Tisch.</translation>
    </message>
    <message>
        <source>Find a way on, and play it on the table.</source>
        <translation>Finde einen Weg, der weiterführt, und spiele ihn auf dem Tisch.</translation>
    </message>
    <message>
        <source>That is about as good as the coach’s move.</source>
        <translation>Das ist etwa so gut wie der Zug des Trainers.</translation>
    </message>
    <message>
        <source>That is the coach’s move.</source>
        <translation>Das ist der Zug des Trainers.</translation>
    </message>
    <message>
        <source>Right!</source>
        <comment>The player has found a good move</comment>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Es gibt einen besseren Zug</translation>
    </message>
    <message>
        <source>That is the move that you played.</source>
        <translation>Das ist der Zug, den du gespielt hast.</translation>
    </message>
    <message>
        <source>It costs {amount}.</source>
        <translation>Dieser Zug kostet {amount}.</translation>
    </message>
    <message>
        <source>There was a way on</source>
        <translation>Es wäre weitergegangen</translation>
    </message>
    <message>
        <source>Move {number}: a costly move</source>
        <translation>Zug {number}: ein teurer Zug</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>Versuch {number}</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Of a move: taken back</comment>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Your move in the round</source>
        <translation>Dein Zug in der Partie</translation>
    </message>
    <message>
        <source>Stopping here</source>
        <translation>Hier aufhören</translation>
    </message>
    <message>
        <source>You stopped here.</source>
        <translation>Du hast hier aufgehört.</translation>
    </message>
    <message>
        <source>You moved {move}.</source>
        <translation>Du hast {move} gelegt.</translation>
    </message>
    <message>
        <source>You drew from the stock.</source>
        <translation>Du hast vom Talon gezogen.</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>Du hast die Ablage umgedreht.</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Hier aufhören</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Vom Talon ziehen</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>Die Ablage umdrehen</translation>
    </message>
    <message>
        <source>Draw on, then move {move}</source>
        <translation>Weiterziehen, dann {move} legen</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <comment>An order: {move} is a card and its place</comment>
        <translation>Lege {move}</translation>
    </message>
    <message>
        <source>Expected money</source>
        <translation>Erwarteter Betrag</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Gewinnchance</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>%n Prozentpunkt Gewinnchance</numerusform>
            <numerusform>%n Prozentpunkte Gewinnchance</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in {moves}</source>
        <translation>In {moves:dat} gewonnen</translation>
    </message>
    <message>
        <source>Lost after {moves}</source>
        <translation>Nach {moves:dat} verloren</translation>
    </message>
    <message>
        <source>Abandoned after {moves}</source>
        <translation>Nach {moves:dat} aufgegeben</translation>
    </message>
    <message>
        <source>{moves} so far</source>
        <translation>Bisher {moves}</translation>
    </message>
    <message>
        <source>The figures go by the cards that you could see.</source>
        <translation>Die Zahlen beruhen auf den Karten, die du sehen konntest.</translation>
    </message>
    <message>
        <source>In this round the habit cost {amount}, small slips included.</source>
        <translation>In dieser Partie hat die Gewohnheit {amount} gekostet, kleine Ungenauigkeiten eingerechnet.</translation>
    </message>
    <message>
        <source>The habit that cost most</source>
        <translation>Die teuerste Gewohnheit</translation>
    </message>
    <message>
        <source>Par, the solver’s shortest win, is {moves}.</source>
        <translation>Par, der kürzeste Sieg des Lösers, liegt bei {moves:dat}.</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>Das Glück spielte kaum eine Rolle.</translation>
    </message>
    <message>
        <source>Luck was with you: the cards that turned up gave {amount}.</source>
        <translation>Du hattest Glück: Die aufgedeckten Karten brachten {amount}.</translation>
    </message>
    <message>
        <source>Luck was against you: the cards that turned up took {amount}.</source>
        <translation>Du hattest Pech: Die aufgedeckten Karten kosteten {amount}.</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review: {deal}, {game}</source>
        <translation>Analyse: {deal}, {game}</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Ab hier &amp;spielen</translation>
    </message>
    <message>
        <source>Opens this table for practice.</source>
        <translation>Öffnet diesen Tisch zum Üben.</translation>
    </message>
</context>
<context>
    <name>RoundsDialog</name>
    <message>
        <source>Rounds</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>Partie &amp;beenden</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translation>Keine Partie wartet.</translation>
    </message>
    <message>
        <source>You can bring this round back until your next move.</source>
        <translation>Bis zu deinem nächsten Zug kannst du diese Partie zurückholen.</translation>
    </message>
    <message>
        <source>A round waits until you end it.</source>
        <translation>Jede Partie wartet, bis du sie beendest.</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>Zurück&amp;holen</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>Ended: {round}.</source>
        <translation>Beendet: {round}.</translation>
    </message>
</context>
<context>
    <name>SecondPress</name>
    <message>
        <source>Press the key again to go ahead.</source>
        <translation>Drücke die Taste noch einmal, um fortzufahren.</translation>
    </message>
    <message>
        <source>If the coach plays a move, a win won’t count for the daily streak or for records.</source>
        <translation>Wenn der Trainer einen Zug spielt, zählt ein Sieg weder für die Tagesserie noch für Rekorde.</translation>
    </message>
    <message>
        <source>Being shown how is help, so this deal would set no record.</source>
        <translation>Die Lösung zu sehen gilt als Hilfe: Mit diesem Blatt gäbe es dann keinen Rekord.</translation>
    </message>
    <message>
        <source>Asking if you can win is help, so this deal would set no record.</source>
        <translation>Die Frage, ob du gewinnen kannst, gilt als Hilfe: Mit diesem Blatt gäbe es dann keinen Rekord.</translation>
    </message>
    <message>
        <source>Going back to the last winnable move is help, so this deal would set no record.</source>
        <translation>Die Rückkehr zur letzten lösbaren Stellung gilt als Hilfe: Mit diesem Blatt gäbe es dann keinen Rekord.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>System</source>
        <comment>Light or dark, as the system is</comment>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>A heading: how the game looks</comment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Kartenrücken</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>Vierfarbige Karten</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Stock and foundations at the sides</source>
        <translation>Talon und Zielstapel seitlich</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Für Linkshänder</translation>
    </message>
    <message>
        <source>Plays it</source>
        <translation>Spielt sie</translation>
    </message>
    <message>
        <source>Selects it</source>
        <translation>Wählt sie aus</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>No animation</comment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A heading over some settings</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>A click on a card</source>
        <translation>Klick auf eine Karte</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Send safe cards home automatically</source>
        <translation>Sichere Karten automatisch ins Ziel</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Either of these two helps every round, so no win sets a record.</source>
        <translation>Die letzten beiden gelten in jeder Partie als Hilfe: Kein Sieg stellt dann einen Rekord auf.</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>Immer anzeigen</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Die Uhr</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Die Punkte</translation>
    </message>
    <message>
        <source>The money, in Vegas</source>
        <translation>Das Geld, bei Vegas</translation>
    </message>
    <message>
        <source>Whether I can still win</source>
        <translation>Ob ich noch gewinnen kann</translation>
    </message>
    <message>
        <source>My chance of winning</source>
        <translation>Meine Gewinnchance</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>Die Zwischenablage enthält keinen Text.</translation>
    </message>
    <message>
        <source>Copied the link to this deal.</source>
        <translation>Link zu diesem Blatt kopiert.</translation>
    </message>
    <message>
        <source>A link holds up to 10,000 moves, and this round has more.</source>
        <translation>Ein Link fasst bis zu 10.000 Züge, und diese Partie hat mehr.</translation>
    </message>
    <message>
        <source>Copied the link to this position.</source>
        <translation>Link zu dieser Stellung kopiert.</translation>
    </message>
    <message>
        <source>Copied this table as text, hidden cards and all.</source>
        <translation>Tisch als Text kopiert, samt verdeckten Karten.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Duell kopiert, zum Verschicken an Freunde.</translation>
    </message>
    <message>
        <source>Copied your result to paste to a friend.</source>
        <translation>Ergebnis kopiert, zum Verschicken an Freunde.</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Notes on the round</source>
        <translation>Anmerkungen zur Partie</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>Züge werden bewertet</translation>
    </message>
    <message>
        <source>Judging the moves…</source>
        <translation>Züge werden bewertet…</translation>
    </message>
    <message>
        <source>&amp;Judge the moves</source>
        <translation>Züge &amp;bewerten</translation>
    </message>
    <message>
        <source>That counts as help: from then on, no win of this deal sets a record.</source>
        <translation>Das gilt als Hilfe: Danach stellt kein Sieg mit diesem Blatt einen Rekord auf.</translation>
    </message>
    <message>
        <source>There were too few choices to judge your play.</source>
        <translation>Es gab zu wenige Entscheidungen, um dein Spiel zu bewerten.</translation>
    </message>
    <message>
        <source>No move was a mistake, and there is still a way on.</source>
        <translation>Kein Zug war ein Fehler, und es geht noch weiter.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Du hast keine Fehler gemacht.</translation>
    </message>
    <message>
        <source>No one move was a mistake, but small slips added up.</source>
        <translation>Kein einzelner Zug war ein Fehler, aber kleine Ungenauigkeiten haben sich summiert.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Die Analyse konnte nicht abgeschlossen werden.</translation>
    </message>
</context>
<context>
    <name>SittingDialog</name>
    <message>
        <source>The puzzle</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <comment>The puzzle’s answer</comment>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>Aufgabe {number} von {total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The puzzles</comment>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Lösung abspielen</translation>
    </message>
    <message>
        <source>This puzzle could not be marked.</source>
        <translation>Diese Aufgabe konnte nicht bewertet werden.</translation>
    </message>
</context>
<context>
    <name>SkillChart</name>
    <message>
        <source>Chart of skill over time: {first} on {day}, and {last} now</source>
        <translation>Diagramm zur Entwicklung der Spielstärke: {first} am {day}, jetzt {last}</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Skill</source>
        <translation>Spielstärke</translation>
    </message>
    <message>
        <source>Between {low} and {high}, where the coach is 100.</source>
        <translation>Zwischen {low} und {high} (Trainer: 100).</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>Aus %Ln Entscheidung in {rounds}.</numerusform>
            <numerusform>Aus %Ln Entscheidungen in {rounds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>%Ln zuletzt gespielten Partie</numerusform>
            <numerusform>den letzten %Ln Partien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>Noch %Ln Partie wird analysiert…</numerusform>
            <numerusform>Noch %Ln Partien werden analysiert…</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few choices to tell yet: {count} of the {least} that it takes.</source>
        <translation>Noch zu wenige Entscheidungen für ein Urteil: {count} von {least} nötigen.</translation>
    </message>
    <message>
        <source>Each round is compared with the coach’s play when it ends. Moves that you had help with don’t count, nor do rounds from earlier releases.</source>
        <translation>Jede Partie wird an ihrem Ende mit dem Spiel des Trainers verglichen. Züge, bei denen du Hilfe hattest, zählen nicht, ebenso wenig Partien aus früheren Versionen.</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>No round of this game has ended yet. Each one will be listed here.</source>
        <translation>In diesem Spiel ist noch keine Partie beendet. Jede wird hier aufgeführt.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Zurücksetzen…</translation>
    </message>
    <message>
        <source>&amp;Undo reset</source>
        <translation>Wieder&amp;herstellen</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>A verb: judge a round’s moves</comment>
        <translation>&amp;Analysieren</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <comment>Replay a round’s moves</comment>
        <translation>A&amp;nsehen</translation>
    </message>
    <message>
        <source>&amp;Play this deal again</source>
        <translation>Blatt erneut &amp;spielen</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Duell kopieren</translation>
    </message>
    <message>
        <source>Judges each move. That counts as help with this deal.</source>
        <translation>Bewertet jeden Zug. Das gilt als Hilfe für dieses Blatt.</translation>
    </message>
    <message>
        <source>Merges another data file, or a backup, into this one.</source>
        <translation>Führt eine andere Datendatei oder eine Sicherung mit dieser zusammen.</translation>
    </message>
    <message>
        <source>Steps through the moves, with no judgements.</source>
        <translation>Zeigt die Züge der Reihe nach, ohne Bewertung.</translation>
    </message>
    <message>
        <source>The moves of this round are damaged, so it can’t be shown.</source>
        <translation>Die Züge dieser Partie sind beschädigt, daher lässt sie sich nicht anzeigen.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Duell kopiert, zum Verschicken an Freunde.</translation>
    </message>
    <message>
        <source>CSV files with semicolons (*.csv)</source>
        <extracomment>What Excel expects where the decimal mark is a comma.</extracomment>
        <translation>CSV-Dateien mit Semikolons (*.csv)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Klondike data files (*.sqlite)</source>
        <translation>Klondike-Datendateien (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>%n Partie nach {file} exportiert</numerusform>
            <numerusform>%n Partien nach {file} exportiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write {file}: {reason}</source>
        <translation>{file} konnte nicht geschrieben werden: {reason}</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its daily calendar.</source>
        <translation>Das löscht die Werte, den Verlauf und den Kalender dieses Spiels.</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its bank.</source>
        <translation>Das löscht die Werte, den Verlauf und das Konto dieses Spiels.</translation>
    </message>
    <message>
        <source>This clears its figures and its history.</source>
        <translation>Das löscht die Werte und den Verlauf dieses Spiels.</translation>
    </message>
    <message>
        <source>You can undo that, and unfinished rounds stay as they are.</source>
        <translation>Du kannst das rückgängig machen, und offene Partien bleiben erhalten.</translation>
    </message>
    <message>
        <source>The reset was not undone: {reason}</source>
        <translation>Das Zurücksetzen wurde nicht rückgängig gemacht: {reason}</translation>
    </message>
    <message>
        <source>The reset is undone.</source>
        <translation>Das Zurücksetzen wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{game}”?</source>
        <translation>Statistik von „{game}“ zurücksetzen?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Nothing was reset: {reason}</source>
        <translation>Nichts wurde zurückgesetzt: {reason}</translation>
    </message>
    <message>
        <source>The statistics of this game are reset.</source>
        <translation>Die Statistik dieses Spiels ist zurückgesetzt.</translation>
    </message>
</context>
<context>
    <name>StockStrip</name>
    <message>
        <source>The stock cards that you have seen. Drawing reaches the lit ones.</source>
        <translation>Die Talonkarten, die du gesehen hast. Die hellen erreichst du durch Ziehen.</translation>
    </message>
    <message>
        <source>no card that you have seen</source>
        <comment>What drawing reaches</comment>
        <translation>keine Karte, die du gesehen hast</translation>
    </message>
    <message>
        <source>Stock strip. Drawing reaches: {cards}.</source>
        <translation>Talonleiste. Durch Ziehen erreichbar: {cards}.</translation>
    </message>
    <message>
        <source>Once {card:the} is taken: {cards}.</source>
        <translation>Sobald {card:nom} genommen ist: {cards}.</translation>
    </message>
    <message>
        <source>In order: {cards}.</source>
        <translation>Der Reihe nach: {cards}.</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Costly moves</source>
        <translation>Teure Züge</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Zug {number}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>It cost {amount}.</source>
        <translation>Das hat {amount} gekostet.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>How many rounds</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Aktuelle Serie</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>Personal bests</comment>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The play money won or lost</comment>
        <translation>Konto</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Punkterekord</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>How many rounds</comment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Siege ohne Hilfe</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>How many rounds</comment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>First try</source>
        <comment>The share of rounds won at the first try</comment>
        <translation>Auf Anhieb</translation>
    </message>
    <message>
        <source>Won with no help, Restart or Undo, the first time that you played the deal.</source>
        <translation>Gewonnen ohne Hilfe, Neustart oder Rückgängig, als du das Blatt zum ersten Mal gespielt hast.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>How many rounds</comment>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>How many rounds</comment>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Schnitt pro Sieg</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Gesamtzeit</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Nach Schwierigkeit</translation>
    </message>
    <message>
        <source>Only deals that name their difficulty count here.</source>
        <translation>Hier zählen nur Blätter mit angegebener Schwierigkeit.</translation>
    </message>
    <message>
        <source>{rate}, {won} of {rounds}</source>
        <comment>Rounds won, of those ended</comment>
        <translation>{rate}, {won} von {rounds}</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The player’s own picture</comment>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen…</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Picture of the table</source>
        <translation>Bild des Tisches</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Kartentisch</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>New record</source>
        <translation>Neuer Rekord</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>Durchgang {number} von {passes}</translation>
    </message>
    <message>
        <source>You have met this table before, in other suits and columns.</source>
        <translation>Diesen Tisch kennst du schon, mit anderen Farben und Spalten.</translation>
    </message>
    <message>
        <source>This is from your own round of deal {number}.</source>
        <translation>Das stammt aus deiner eigenen Partie mit Blatt {number}.</translation>
    </message>
    <message>
        <source>Play on until a new card would show. Drawing may be the best move.</source>
        <translation>Spiele, bis eine neue Karte zu sehen wäre. Auch Ziehen kann der beste Zug sein.</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>Was würdest du spielen?</translation>
    </message>
    <message>
        <source>Those moves go round in circles.</source>
        <translation>Diese Züge drehen sich im Kreis.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>The tempting move</source>
        <translation>Der verlockende Zug</translation>
    </message>
    <message>
        <source>Right at the first try: {solved} of {total}.</source>
        <translation>Auf Anhieb richtig: {solved} von {total}.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>%n Aufgabe kommt in einem Tag wieder.</numerusform>
            <numerusform>%n Aufgaben kommen in einem Tag wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep in mind</source>
        <translation>Zum Merken</translation>
    </message>
    <message>
        <source>That was the last puzzle</source>
        <translation>Das war die letzte Aufgabe</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train</source>
        <comment>A verb: practise</comment>
        <translation>Training</translation>
    </message>
    <message>
        <source>&amp;Solve five puzzles</source>
        <translation>Fünf Aufgaben &amp;lösen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>One habit each. Those that win most rounds come first.</source>
        <translation>Je eine Gewohnheit. Was die meisten Siege bringt, steht vorn.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Your habit to work on</source>
        <translation>Daran kannst du arbeiten</translation>
    </message>
    <message>
        <source>A new deal, with help, while your round waits. The tutor holds a costly move, says why, and lets you take it back.</source>
        <translation>Ein neues Blatt, mit Hilfe, während deine Partie wartet. Der Tutor hält einen teuren Zug an, sagt warum und lässt dich ihn zurücknehmen.</translation>
    </message>
    <message>
        <source>&amp;Play with the tutor</source>
        <translation>Mit dem Tutor &amp;spielen</translation>
    </message>
    <message>
        <source>The tutor</source>
        <translation>Der Tutor</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>%n Aufgabe stammt aus deinen eigenen Partien.</numerusform>
            <numerusform>%n Aufgaben stammen aus deinen eigenen Partien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>%n Aufgabe kommt für einen neuen Versuch wieder.</numerusform>
            <numerusform>%n Aufgaben kommen für einen neuen Versuch wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move where a worse one tempts.</source>
        <translation>Finde den besten Zug, wo ein schlechterer lockt.</translation>
    </message>
    <message>
        <source>Seeing one of your own counts as a review of its deal.</source>
        <translation>Siehst du eine Aufgabe aus einer eigenen Partie, gilt das als Analyse dieses Blatts.</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles too, once their rounds have ended.</source>
        <translation>Auch deine eigenen Fehler werden zu Aufgaben, sobald ihre Partien beendet sind.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the deal</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>Züge abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Bist du sicher?</translation>
    </message>
    <message>
        <source>Moving {move} would cost about {amount}.</source>
        <translation>Wenn du {move} legst, kostet das etwa {amount}.</translation>
    </message>
    <message>
        <source>Drawing would cost about {amount}.</source>
        <translation>Ziehen würde etwa {amount} kosten.</translation>
    </message>
    <message>
        <source>Turning the waste over would cost about {amount}.</source>
        <translation>Die Ablage umzudrehen würde etwa {amount} kosten.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>The tutor is off.</source>
        <translation>Der Tutor ist aus.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ich überlege…</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Something went wrong inside Klondike. Your round is saved.</source>
        <translation>In Klondike ist ein Fehler aufgetreten. Deine Partie ist gespeichert.</translation>
    </message>
    <message>
        <source>Something went wrong inside Klondike.</source>
        <translation>In Klondike ist ein Fehler aufgetreten.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Einzelheiten stehen in {path}</translation>
    </message>
    <message>
        <source>Saving works again, and has caught up</source>
        <translation>Das Speichern geht wieder, alles ist nachgeholt</translation>
    </message>
    <message>
        <source>Not saving: {path} is from a newer Klondike.</source>
        <translation>Kein Speichern: {path} stammt von einem neueren Klondike.</translation>
    </message>
    <message>
        <source>Not saving for now: {path} can’t be written to.</source>
        <translation>Vorerst kein Speichern: {path} ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>Not saving for now: the disk is full.</source>
        <translation>Vorerst kein Speichern: Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Not saving for now: another program has locked {path}.</source>
        <translation>Vorerst kein Speichern: Ein anderes Programm sperrt {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: {detail} ({path}).</source>
        <translation>Vorerst kein Speichern: {detail} ({path}).</translation>
    </message>
    <message>
        <source>You can play on, but quitting now would lose those moves.</source>
        <translation>Du kannst weiterspielen, aber beim Beenden gingen diese Züge jetzt verloren.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, so the latest backup is in use.</source>
        <translation>Deine Spielstände fehlten, daher wird die letzte Sicherung verwendet.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, and there was no good backup.</source>
        <translation>Deine Spielstände fehlten, und es gab keine brauchbare Sicherung.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the latest backup is in use and the damaged file is kept as {path}</source>
        <translation>Deine Spielstände waren beschädigt, daher wird die letzte Sicherung verwendet. Die beschädigte Datei liegt unter {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no good backup, so they start afresh and the damaged file is kept as {path}</source>
        <translation>Deine Spielstände waren beschädigt, und ohne brauchbare Sicherung beginnen sie von vorn. Die beschädigte Datei liegt unter {path}</translation>
    </message>
    <message>
        <source>One saved round could not be read, and is set aside in {path}</source>
        <translation>Eine gespeicherte Partie war nicht lesbar und liegt nun in {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been mended. The damaged file is kept as {path}</source>
        <translation>Deine Spielstände waren beschädigt und wurden repariert. Die beschädigte Datei liegt unter {path}</translation>
    </message>
    <message>
        <source>The setting “{name}” could not be read, and is back to its default.</source>
        <translation>Die Einstellung „{name}“ war nicht lesbar und steht wieder auf dem Standardwert.</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message>
        <source>Move {move}.</source>
        <translation>Lege {move}.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Ziehe vom Talon.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Drehe die Ablage um.</translation>
    </message>
    <message>
        <source>Peeking at the hidden cards. {advice}</source>
        <translation>Bei den verdeckten Karten gespickt. {advice}</translation>
    </message>
    <message>
        <source>Next best. {advice}</source>
        <translation>Der nächstbeste Zug. {advice}</translation>
    </message>
    <message>
        <source>The cards that you have seen show that this round can’t be won.</source>
        <translation>Die Karten, die du gesehen hast, zeigen: Diese Partie ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Der Trainer hat {move} gelegt.</translation>
    </message>
    <message>
        <source>Drew from the stock.</source>
        <translation>Vom Talon gezogen.</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Ablage umgedreht.</translation>
    </message>
    <message>
        <source>Yes: this round can still be won.</source>
        <translation>Ja, diese Partie ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>No: this round can no longer be won.</source>
        <translation>Nein, diese Partie ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>The solver could not tell if this round can be won.</source>
        <translation>Der Löser konnte nicht klären, ob diese Partie zu gewinnen ist.</translation>
    </message>
    <message>
        <source>This deal could never be won. No move of yours lost it.</source>
        <translation>Dieses Blatt war nie lösbar. An deinen Zügen lag es nicht.</translation>
    </message>
    <message>
        <source>The coach’s files are missing or damaged, so it can give no hints or reviews. Installing the game again will mend that.</source>
        <translation>Die Dateien des Trainers fehlen oder sind beschädigt, daher gibt es weder Tipps noch Analysen. Eine Neuinstallation des Spiels behebt das.</translation>
    </message>
    <message>
        <source>Move {number}, or a later one, lost the round.</source>
        <translation>Zug {number} oder ein späterer hat die Partie gekostet.</translation>
    </message>
    <message>
        <source>Move {number} lost the round: {move}.</source>
        <translation>Zug {number} hat die Partie gekostet: Du hast {move} gelegt.</translation>
    </message>
    <message>
        <source>Move {number}, a draw, lost the round.</source>
        <translation>Das Ziehen in Zug {number} hat die Partie gekostet.</translation>
    </message>
    <message>
        <source>Bad luck: you could not have known.</source>
        <translation>Pech: Das konntest du nicht wissen.</translation>
    </message>
    <message>
        <source>To keep the win, draw.</source>
        <translation>Damit der Sieg möglich bleibt, ziehe vom Talon.</translation>
    </message>
    <message>
        <source>To keep the win, draw on and then move {move}.</source>
        <translation>Damit der Sieg möglich bleibt, ziehe weiter und lege dann {move}.</translation>
    </message>
    <message>
        <source>To keep the win, move {move}.</source>
        <translation>Damit der Sieg möglich bleibt, lege {move}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>ace of {suit}|the: the ace of {suit}</source>
        <extracomment>The plain name, then labelled forms. A sentence asks for one as {card:the}, or with a capital as {card:The}. Add whichever your language needs, such as &quot;acc&quot;.</extracomment>
        <translation>{suit}-Ass|nom: das {suit}-Ass|akk: das {suit}-Ass|dat: dem {suit}-Ass</translation>
    </message>
    <message>
        <source>2 of {suit}|the: the 2 of {suit}</source>
        <translation>{suit}-2|nom: die {suit}-2|akk: die {suit}-2|dat: der {suit}-2</translation>
    </message>
    <message>
        <source>3 of {suit}|the: the 3 of {suit}</source>
        <translation>{suit}-3|nom: die {suit}-3|akk: die {suit}-3|dat: der {suit}-3</translation>
    </message>
    <message>
        <source>4 of {suit}|the: the 4 of {suit}</source>
        <translation>{suit}-4|nom: die {suit}-4|akk: die {suit}-4|dat: der {suit}-4</translation>
    </message>
    <message>
        <source>5 of {suit}|the: the 5 of {suit}</source>
        <translation>{suit}-5|nom: die {suit}-5|akk: die {suit}-5|dat: der {suit}-5</translation>
    </message>
    <message>
        <source>6 of {suit}|the: the 6 of {suit}</source>
        <translation>{suit}-6|nom: die {suit}-6|akk: die {suit}-6|dat: der {suit}-6</translation>
    </message>
    <message>
        <source>7 of {suit}|the: the 7 of {suit}</source>
        <translation>{suit}-7|nom: die {suit}-7|akk: die {suit}-7|dat: der {suit}-7</translation>
    </message>
    <message>
        <source>8 of {suit}|the: the 8 of {suit}</source>
        <translation>{suit}-8|nom: die {suit}-8|akk: die {suit}-8|dat: der {suit}-8</translation>
    </message>
    <message>
        <source>9 of {suit}|the: the 9 of {suit}</source>
        <translation>{suit}-9|nom: die {suit}-9|akk: die {suit}-9|dat: der {suit}-9</translation>
    </message>
    <message>
        <source>10 of {suit}|the: the 10 of {suit}</source>
        <translation>{suit}-10|nom: die {suit}-10|akk: die {suit}-10|dat: der {suit}-10</translation>
    </message>
    <message>
        <source>jack of {suit}|the: the jack of {suit}</source>
        <translation>{suit}-Bube|nom: der {suit}-Bube|akk: den {suit}-Buben|dat: dem {suit}-Buben</translation>
    </message>
    <message>
        <source>queen of {suit}|the: the queen of {suit}</source>
        <translation>{suit}-Dame|nom: die {suit}-Dame|akk: die {suit}-Dame|dat: der {suit}-Dame</translation>
    </message>
    <message>
        <source>king of {suit}|the: the king of {suit}</source>
        <translation>{suit}-König|nom: der {suit}-König|akk: den {suit}-König|dat: dem {suit}-König</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>none</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
</context>
<context>
    <name>habits</name>
    <message>
        <source>Moving before looking</source>
        <translation>Gespielt, ohne nachzusehen</translation>
    </message>
    <message>
        <source>Look through the stock before you choose: it comes round again.</source>
        <translation>Sieh den Talon durch, bevor du dich entscheidest: Die Karten kommen wieder.</translation>
    </message>
    <message>
        <source>Building with no plan</source>
        <translation>Ohne Plan angelegt</translation>
    </message>
    <message>
        <source>While you have a plan, take only the waste cards that it needs.</source>
        <translation>Solange du einen Plan hast, nimm nur die Karten von der Ablage, die er braucht.</translation>
    </message>
    <message>
        <source>Shifting the stock</source>
        <translation>Den Talon verschoben</translation>
    </message>
    <message>
        <source>Before you take or leave a card, see which will come up after it.</source>
        <translation>Bevor du eine Karte nimmst oder liegen lässt, sieh nach, welche danach oben liegen werden.</translation>
    </message>
    <message>
        <source>The wrong card for a place</source>
        <translation>Falsche Karte gewählt</translation>
    </message>
    <message>
        <source>When two cards want one place, give it to the one that frees more.</source>
        <translation>Passen zwei Karten auf denselben Platz, gib ihn der, die mehr freilegt.</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translation>Der falsche König</translation>
    </message>
    <message>
        <source>Keep an empty column for the king that frees the most cards.</source>
        <translation>Halte eine leere Spalte für den König frei, der die meisten Karten freilegt.</translation>
    </message>
    <message>
        <source>Going home too soon</source>
        <translation>Zu früh ins Ziel</translation>
    </message>
    <message>
        <source>Send low cards home, but keep higher ones for others to lie on.</source>
        <translation>Lege niedrige Karten ins Ziel, aber behalte höhere zum Anlegen.</translation>
    </message>
    <message>
        <source>Missing a move</source>
        <translation>Einen Zug übersehen</translation>
    </message>
    <message>
        <source>Before you draw, look for a way to turn up a card, even a long one.</source>
        <translation>Suche vor dem Ziehen nach einem Weg, eine Karte aufzudecken, auch wenn er lang ist.</translation>
    </message>
    <message>
        <source>Giving up too soon</source>
        <translation>Zu früh aufgegeben</translation>
    </message>
    <message>
        <source>Before you give up, try every card, then splitting a run or bringing a card down.</source>
        <translation>Bevor du aufgibst, probiere jede Karte aus und versuche dann, eine Folge zu teilen oder eine Karte aus dem Ziel zurückzuholen.</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Zur Lektion</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>This installs Klondike {version} for you and adds it to the Start menu.</source>
        <translation>Klondike {version} wird für dich installiert und ins Startmenü eingetragen.</translation>
    </message>
    <message>
        <source>If you have played before, your games and statistics are kept.</source>
        <translation>Falls du schon gespielt hast, bleiben Spielstände und Statistik erhalten.</translation>
    </message>
    <message>
        <source>Play Klondike</source>
        <translation>Klondike spielen</translation>
    </message>
    <message>
        <source>Klondike will be removed. Your games and statistics are kept.</source>
        <translation>Klondike wird entfernt. Spielstände und Statistik bleiben erhalten.</translation>
    </message>
    <message>
        <source>Klondike needs Windows 10, version 1809, or later.</source>
        <translation>Klondike benötigt Windows 10, Version 1809, oder neuer.</translation>
    </message>
    <message>
        <source>Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11.</source>
        <translation>Klondike benötigt ein 64-Bit-Windows, auf einem Arm-Prozessor Windows 11.</translation>
    </message>
    <message>
        <source>Klondike is running. Close it, then choose Retry.</source>
        <extracomment>Retry is the button as Windows names it.</extracomment>
        <translation>Klondike läuft gerade. Schließe es und wähle dann „Wiederholen“.</translation>
    </message>
    <message>
        <source>Klondike is still running.</source>
        <translation>Klondike läuft noch.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Build only for a plan</source>
        <translation>Lege nur für einen Plan an</translation>
    </message>
    <message>
        <source>You win by turning up the face-down cards. A “waiting” card lies right on one, and a “plan” is up to four moves that get it off. While you have a plan, draw past cards that it doesn’t need: each uses up a place.</source>
        <translation>Du gewinnst, indem du die verdeckten Karten aufdeckst. Eine „wartende“ Karte liegt direkt auf einer solchen, und ein „Plan“ sind bis zu vier Züge, die sie dort wegbringen. Solange du einen Plan hast, lass beim Ziehen die Karten liegen, die er nicht braucht: Jede belegt einen Platz.</translation>
    </message>
    <message>
        <source>With no plan, make one “spare move” and look again: play a stock card, send a card home to its foundation, or empty a column.</source>
        <translation>Hast du keinen Plan, mache einen „Ersatzzug“ und sieh dich neu um: Spiele eine Talonkarte, lege eine Karte ins Ziel, also auf ihren Zielstapel, oder leere eine Spalte.</translation>
    </message>
    <message>
        <source>Best is to put a card on a column where it could one day lead down to a waiting card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play the highest.</source>
        <translation>Am besten legst du eine Karte so an eine Spalte an, dass sie später einmal zu einer wartenden Karte hinabführen kann, wie eine schwarze 9 zu einer roten 6. Am zweitbesten ist es, eine Karte ins Ziel zu legen. Bei Gleichstand spiele die höchste.</translation>
    </message>
    <message>
        <source>You draw past cards that fit, so a round takes more passes. In Three passes and Vegas, take what plays in the last pass: it won’t come again.</source>
        <translation>Du lässt passende Karten liegen, also braucht eine Partie mehr Durchgänge. Bei „Drei Durchgänge“ und Vegas nimm im letzten Durchgang, was passt: Es kommt nicht wieder.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} passt, deckt aber nichts auf. Ziehe weiter: {first:Nom} schafft einen Platz für {last:akk}.</translation>
    </message>
    <message>
        <source>Find a plan</source>
        <translation>Finde einen Plan</translation>
    </message>
    <message>
        <source>Pick a waiting card, one right on top of a face-down card, and work backwards. Can it go home, or onto another column? If not, what does it need, and can you fetch that from the stock or uncover it?</source>
        <translation>Wähle eine wartende Karte, also eine direkt auf einer verdeckten, und denke rückwärts. Kann sie ins Ziel oder auf eine andere Spalte? Wenn nicht: Was braucht sie, und kannst du das aus dem Talon holen oder freilegen?</translation>
    </message>
    <message>
        <source>A plan has up to four card moves, of any kind, counting the last. Draws don’t count, even if the stock must go round. Find the shortest plans for each column, choose one, and play it through.</source>
        <translation>Ein Plan hat bis zu vier Kartenzüge beliebiger Art, den letzten mitgezählt. Ziehen zählt nicht, selbst wenn der Talon noch einmal durchlaufen muss. Finde für jede Spalte die kürzesten Pläne, wähle einen und spiele ihn zu Ende.</translation>
    </message>
    <message>
        <source>Then start again, always in this order: low cards home, a plan, and only with no plan a spare move.</source>
        <translation>Dann beginne von vorn, immer in dieser Reihenfolge: niedrige Karten ins Ziel, ein Plan und nur ohne Plan ein Ersatzzug.</translation>
    </message>
    <message>
        <source>Planning takes time on the clock.</source>
        <translation>Planen kostet Zeit auf der Uhr.</translation>
    </message>
    <message>
        <source>{last:The} has nowhere to go. But {first:the} and then {second:the}, both from the stock, make it a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{last:Nom} passt nirgends. Doch {first:nom} und dann {second:nom}, beide aus dem Talon, schaffen einen Platz.</translation>
    </message>
    <message>
        <source>Try two tricks before you stop</source>
        <translation>Zwei Kniffe, bevor du aufgibst</translation>
    </message>
    <message>
        <source>Split a run: move part of it to another column, so that the card it lay on can go home.</source>
        <translation>Teile eine Folge: Lege einen Teil davon auf eine andere Spalte, damit die Karte darunter ins Ziel kann.</translation>
    </message>
    <message>
        <source>Bring a card down: take the top card of a foundation back to a column, to hold a card that is in your way.</source>
        <translation>Hole eine Karte zurück: Lege die oberste Karte eines Zielstapels wieder an eine Spalte an, damit sie eine Karte aufnimmt, die dir im Weg ist.</translation>
    </message>
    <message>
        <source>Either trick can be a step in any plan. With no plan and no spare move, use them to find the shortest way, in up to four moves, to play a stock card, get one more card home than you had, or empty a column. Don’t give up while there is one.</source>
        <translation>Beide Kniffe können ein Schritt in jedem Plan sein. Hast du weder Plan noch Ersatzzug, suche mit ihnen den kürzesten Weg, in bis zu vier Zügen eine Talonkarte zu spielen, eine Karte mehr als zuvor ins Ziel zu bringen oder eine Spalte zu leeren. Gib nicht auf, solange es einen gibt.</translation>
    </message>
    <message>
        <source>Bringing a card down costs 15 points of score.</source>
        <translation>Eine Karte zurückzuholen kostet 15 Punkte.</translation>
    </message>
    <message>
        <source>It looks like the end. But bring {first:the} down from its foundation, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>Es sieht nach dem Ende aus. Doch hole {first:akk} aus dem Ziel zurück, und {last:nom} hat einen Platz.</translation>
    </message>
    <message>
        <source>Choose between plans</source>
        <translation>Wähle zwischen Plänen</translation>
    </message>
    <message>
        <source>Twins are the two cards of one rank and colour, such as the black 7s. They want the same places. So it is a risk to move a card onto a column while you haven’t seen its twin, which may turn up and find its place gone.</source>
        <translation>Zwillinge sind die zwei roten oder die zwei schwarzen Karten eines Werts, etwa die schwarzen Siebenen. Sie wollen dieselben Plätze. Darum ist es ein Risiko, eine Karte an eine Spalte anzulegen, solange du ihren Zwilling nicht gesehen hast: Er könnte auftauchen und seinen Platz besetzt finden.</translation>
    </message>
    <message>
        <source>Count each plan’s risks, leaving out its last move, and choose the plan with the fewest. Of equals, dig in the column with the most face-down cards. Only after that, prefer the shorter plan.</source>
        <translation>Zähle die Risiken jedes Plans, ohne seinen letzten Zug, und wähle den mit den wenigsten. Bei Gleichstand baue die Spalte mit den meisten verdeckten Karten ab. Erst danach gib dem kürzeren Plan den Vorzug.</translation>
    </message>
    <message>
        <source>When either twin would do, build the one whose foundation is lower. The other may go home sooner.</source>
        <translation>Wenn beide Zwillinge passen, lege den an, dessen Zielstapel niedriger ist. Der andere kann vielleicht früher ins Ziel.</translation>
    </message>
    <message>
        <source>The best plan is often not the quickest, so this adds moves.</source>
        <translation>Der beste Plan ist oft nicht der schnellste, also brauchst du mehr Züge.</translation>
    </message>
    <message>
        <source>{tempting:The} and {last:the} want the same place. Give it to {last:the}, which covers more face-down cards.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} und {last:nom} wollen denselben Platz. Gib ihn {last:dat}: Darunter liegen mehr verdeckte Karten.</translation>
    </message>
    <message>
        <source>Count in threes</source>
        <translation>Zähle in Dreiergruppen</translation>
    </message>
    <message>
        <source>In draw 3, only every third card comes up, and the last. Taking one shifts all those after it, so a plan may take a card just to bring up another.</source>
        <translation>Bei „3 ziehen“ kommt nur jede dritte Karte nach oben, dazu die letzte. Nimmst du eine, verschieben sich alle danach. Es kann also zum Plan gehören, eine Karte nur deshalb zu nehmen, damit eine andere nach oben kommt.</translation>
    </message>
    <message>
        <source>Before a spare move, picture the next pass from its start. How many of the cards that come up could go home or onto a column? Make the move that leaves the most. Of equals, take the stock card nearest the end. This comes before all other advice on spare moves.</source>
        <translation>Stell dir vor einem Ersatzzug den nächsten Durchgang von Anfang an vor. Wie viele der Karten, die nach oben kommen, könnten ins Ziel oder an eine Spalte? Mache den Zug, nach dem es die meisten sind. Bei Gleichstand nimm die Talonkarte, die dem Ende am nächsten liegt. Das geht jedem anderen Rat zu Ersatzzügen vor.</translation>
    </message>
    <message>
        <source>The same count decides between plans of equal risk, depth and length.</source>
        <translation>Dieselbe Zählung entscheidet zwischen Plänen, die in Risiko, Tiefe und Länge gleich sind.</translation>
    </message>
    <message>
        <source>Counting takes time, though the stock strip helps. From the third time that you turn the waste over, each costs 20 points of score.</source>
        <translation>Zählen braucht Zeit, auch wenn die Talonleiste hilft. Ab dem dritten Mal kostet jedes Umdrehen der Ablage 20 Punkte.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but take {first:the} instead. That shifts the stock so that {second:the} comes up, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} passt, aber nimm stattdessen {first:akk}. Das verschiebt den Talon, sodass {second:nom} nach oben kommt, und {last:nom} hat einen Platz.</translation>
    </message>
    <message>
        <source>Don’t rush to make or fill a space</source>
        <translation>Keine Eile mit leeren Spalten</translation>
    </message>
    <message>
        <source>Only a king can fill an empty column. Emptying one early gains nothing, and leaves you one place fewer to build on. Filling it early may shut out the king that you need.</source>
        <translation>Nur ein König kann eine leere Spalte füllen. Sie früh zu leeren bringt nichts und nimmt dir einen Platz zum Anlegen. Sie früh zu füllen kann den König aussperren, den du brauchst.</translation>
    </message>
    <message>
        <source>So while you have a plan, make or fill a space only as one of its steps. The plan then picks your king: a red king takes a black queen, then a red jack.</source>
        <translation>Solange du einen Plan hast, leere oder fülle eine Spalte also nur als einen seiner Schritte. Der Plan bestimmt dann deinen König: Auf einen roten König kommt eine schwarze Dame, dann ein roter Bube.</translation>
    </message>
    <message>
        <source>With no plan, either can be your spare move. But a king is the last choice there, unless it could one day lead down to a waiting card.</source>
        <translation>Ohne Plan kann beides dein Ersatzzug sein. Ein König ist dabei aber die letzte Wahl, außer er kann später einmal zu einer wartenden Karte hinabführen.</translation>
    </message>
    <message>
        <source>Nothing but patience: a column may stand empty for a while.</source>
        <translation>Nichts als Geduld: Eine Spalte bleibt vielleicht eine Weile leer.</translation>
    </message>
    <message>
        <source>{tempting:The} could have the only space. Keep it for {first:the}, which gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} könnte die einzige leere Spalte bekommen. Halte sie für {first:akk} frei: So hat {last:nom} einen Platz.</translation>
    </message>
    <message>
        <source>Send only low cards home at once</source>
        <translation>Nur niedrige Karten sofort ins Ziel</translation>
    </message>
    <message>
        <source>A card is low if it is at most two ranks above your lowest foundation. Aces and twos always are. Once all four aces are home, threes are low too.</source>
        <translation>Eine Karte ist niedrig, wenn sie höchstens zwei Werte über deinem niedrigsten Zielstapel liegt. Asse und Zweien sind es immer. Sind alle vier Asse im Ziel, sind auch die Dreien niedrig.</translation>
    </message>
    <message>
        <source>Send low cards home from the columns before you look for a plan. In draw 1, fetch them from the stock too. In draw 3, leave those for a plan or a spare move: each is a way to shift the stock.</source>
        <translation>Lege niedrige Karten aus den Spalten ins Ziel, bevor du einen Plan suchst. Bei „1 ziehen“ hole sie auch aus dem Talon. Bei „3 ziehen“ hebe dir diese für einen Plan oder Ersatzzug auf: Mit jeder kannst du den Talon verschieben.</translation>
    </message>
    <message>
        <source>Higher cards stay, since a black 5 may be the only place for a red 4. Send one home only in a plan, or as a spare move.</source>
        <translation>Höhere Karten bleiben, denn eine schwarze 5 kann der einzige Platz für eine rote 4 sein. Lege sie nur in einem Plan oder als Ersatzzug ins Ziel.</translation>
    </message>
    <message>
        <source>Your score rises later. In Vegas, send home all that you can before you end a round.</source>
        <translation>Deine Punkte steigen später. Lege bei Vegas alles ins Ziel, was geht, bevor du eine Partie beendest.</translation>
    </message>
    <message>
        <source>{tempting:The} could go home, but it is the only place for {last:the}.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} könnte ins Ziel, ist aber der einzige Platz für {last:akk}.</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Erst nachsehen, dann spielen</translation>
    </message>
    <message>
        <source>Before your first move, draw through the whole stock and play nothing, not even an ace. When you turn the waste over, the cards come back in the same order.</source>
        <translation>Ziehe vor deinem ersten Zug den ganzen Talon durch und spiele nichts, nicht einmal ein Ass. Wenn du die Ablage umdrehst, kommen die Karten in derselben Reihenfolge wieder.</translation>
    </message>
    <message>
        <source>Now you know what the stock holds, and so which cards are still face down. Your plans can use any card that will come up, and you can choose the best plan instead of the first. The stock strip remembers the cards for you.</source>
        <translation>Jetzt weißt du, was im Talon liegt, und damit auch, welche Karten noch verdeckt sind. Deine Pläne können jede Karte nutzen, die nach oben kommen wird, und du kannst den besten Plan wählen statt des erstbesten. Die Talonleiste merkt sich die Karten für dich.</translation>
    </message>
    <message>
        <source>A look adds moves. In draw 1 it takes up to 100 points of score, though none at the start. In Three passes and Vegas it spends a pass, so never look in the last.</source>
        <translation>Nachsehen kostet Züge. Bei „1 ziehen“ kostet es bis zu 100 Punkte, am Anfang allerdings keine. Bei „Drei Durchgänge“ und Vegas verbraucht es einen Durchgang, sieh also nie im letzten nach.</translation>
    </message>
    <message>
        <source>{tempting:The} could move at once. But a look finds {first:the}, which gets {last:the} off the deepest column, so that plan goes first.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Akk} könntest du sofort umlegen. Doch beim Nachsehen findest du {first:akk} und bekommst so {last:akk} von der tiefsten Spalte. Dieser Plan geht also vor.</translation>
    </message>
</context>
<context>
    <name>links</name>
    <message>
        <source>Enter a deal number, a link or a table.</source>
        <translation>Gib eine Blattnummer, einen Link oder einen Tisch ein.</translation>
    </message>
    <message>
        <source>That is too long for a link or a table: the limit is 64 KiB.</source>
        <translation>Das ist zu lang für einen Link oder Tisch: Die Grenze liegt bei 64 KiB.</translation>
    </message>
    <message>
        <source>There is no deal number or link in “{0}”.</source>
        <translation>„{0}“ enthält weder eine Blattnummer noch einen Link.</translation>
    </message>
    <message>
        <source>A link looks like klondike://deal/617?draw=3.</source>
        <translation>Ein Link sieht so aus: klondike://deal/617?draw=3.</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>„{0}“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>{0} is not a whole number.</source>
        <translation>{0} ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Deals run from 1 to 1,000,000, so there is no {0}.</source>
        <translation>Die Blätter reichen von 1 bis 1.000.000, {0} gibt es also nicht.</translation>
    </message>
    <message>
        <source>There are two numbers here, {0} and {1}. Enter one.</source>
        <translation>Hier stehen zwei Zahlen, {0} und {1}. Gib nur eine ein.</translation>
    </message>
    <message>
        <source>There are two different links here. Enter one.</source>
        <translation>Hier stehen zwei verschiedene Links. Gib nur einen ein.</translation>
    </message>
    <message>
        <source>Draw is 1 or 3, not “{0}”.</source>
        <translation>Gezogen werden 1 oder 3 Karten, nicht „{0}“.</translation>
    </message>
    <message>
        <source>This names both draw 1 and draw 3. Enter one.</source>
        <translation>Hier steht sowohl „1 ziehen“ als auch „3 ziehen“. Gib nur eines an.</translation>
    </message>
    <message>
        <source>The variant is classic, three-pass or vegas, not “{0}”.</source>
        <translation>Die Variante heißt classic, three-pass oder vegas, nicht „{0}“.</translation>
    </message>
    <message>
        <source>This names two variants, “{0}” and “{1}”. Enter one.</source>
        <translation>Hier stehen zwei Varianten, „{0}“ und „{1}“. Gib nur eine an.</translation>
    </message>
    <message>
        <source>“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”.</source>
        <translation>„{0}“ ist unklar. Schreibe ein Spiel als „Vegas, draw 3“ und den Durchgang eines Tischs als „pass 2“.</translation>
    </message>
    <message>
        <source>“{0}” does not go with this link. Enter one of them.</source>
        <translation>„{0}“ passt nicht zu diesem Link. Gib nur eines von beiden ein.</translation>
    </message>
    <message>
        <source>That link has more than 10,000 moves.</source>
        <translation>Dieser Link hat mehr als 10.000 Züge.</translation>
    </message>
    <message>
        <source>Move {0} is cut off. Copy the whole link again.</source>
        <translation>Zug {0} ist abgeschnitten. Kopiere noch einmal den ganzen Link.</translation>
    </message>
    <message>
        <source>Move {0}, “{1}”, is not a move.</source>
        <translation>Zug {0}, „{1}“, ist kein Zug.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal in that deal.</source>
        <translation>Zug {0}, {1}, ist bei diesem Blatt nicht erlaubt.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal on that table.</source>
        <translation>Zug {0}, {1}, ist auf diesem Tisch nicht erlaubt.</translation>
    </message>
    <message>
        <source>“{0}” is not a card. Cards look like 7D, 10H or QS.</source>
        <translation>„{0}“ ist keine Karte. Karten schreibt man wie 7D, 10H oder QS.</translation>
    </message>
    <message>
        <source>Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4.</source>
        <translation>Karte {0}, „{1}“, ist keine Karte: Werte gehen von 01 bis 13, Farben von 1 bis 4.</translation>
    </message>
    <message>
        <source>{0} is there twice.</source>
        <translation>{0} kommt doppelt vor.</translation>
    </message>
    <message>
        <source>{0} is there twice, and {1} is missing.</source>
        <translation>{0} kommt doppelt vor, und {1} fehlt.</translation>
    </message>
    <message>
        <source>{0} is there twice: it is also home, under {1}.</source>
        <translation>{0} kommt doppelt vor: Die Karte liegt auch im Ziel, unter {1}.</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>{0} fehlt.</translation>
    </message>
    <message>
        <source>These cards are missing: {0}.</source>
        <translation>Diese Karten fehlen: {0}.</translation>
    </message>
    <message>
        <source>A table has 52 cards, and this one has {0}.</source>
        <translation>Ein Tisch hat 52 Karten, dieser hat {0}.</translation>
    </message>
    <message>
        <source>A table has seven columns, and this one has {0}.</source>
        <translation>Ein Tisch hat sieben Spalten, dieser hat {0}.</translation>
    </message>
    <message>
        <source>There is no line for column {0}.</source>
        <translation>Die Zeile für Spalte {0} fehlt.</translation>
    </message>
    <message>
        <source>Columns run from 1 to 7, so there is no {0}.</source>
        <translation>Die Spalten reichen von 1 bis 7, {0} gibt es also nicht.</translation>
    </message>
    <message>
        <source>“{0}” is there twice. Enter one table.</source>
        <translation>„{0}“ kommt doppelt vor. Gib nur einen Tisch ein.</translation>
    </message>
    <message>
        <source>“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”.</source>
        <translation>„{0}“ gehört zu keinem Stapel. Schreibe einen Tisch in Zeilen, etwa „1: 7D“ und „2: ?? AH“.</translation>
    </message>
    <message>
        <source>Column {0} is not a run: {1} can’t lie on {2}, unless that is face down.</source>
        <translation>Spalte {0} ist keine Folge: {1} kann nur auf {2} liegen, wenn diese Karte verdeckt ist.</translation>
    </message>
    <message>
        <source>Column {0} must end in a face-up card.</source>
        <translation>Spalte {0} muss mit einer offenen Karte enden.</translation>
    </message>
    <message>
        <source>Column {0} has an unknown card face up. Name it.</source>
        <translation>In Spalte {0} liegt eine unbekannte Karte offen. Benenne sie.</translation>
    </message>
    <message>
        <source>Column {0} has a face-down card on a face-up one.</source>
        <translation>In Spalte {0} liegt eine verdeckte Karte auf einer offenen.</translation>
    </message>
    <message>
        <source>Column {0} has more face-down cards than a deal leaves there.</source>
        <translation>Spalte {0} hat mehr verdeckte Karten, als dort ausgeteilt werden.</translation>
    </message>
    <message>
        <source>The stock and waste hold 24 cards at most, and this table leaves them {0}.</source>
        <translation>Talon und Ablage fassen höchstens 24 Karten, bei diesem Tisch wären es {0}.</translation>
    </message>
    <message>
        <source>A card that is home can’t be unknown. Name it.</source>
        <translation>Eine Karte im Ziel kann nicht unbekannt sein. Benenne sie.</translation>
    </message>
    <message>
        <source>Home names both {0} and {1}. Give each suit’s top card.</source>
        <translation>Unter „home“ stehen {0} und {1}. Nenne je Farbe die oberste Karte.</translation>
    </message>
    <message>
        <source>This game has no pass “{0}”.</source>
        <translation>In diesem Spiel gibt es keinen Durchgang „{0}“.</translation>
    </message>
    <message>
        <source>This names both pass {0} and pass {1}. Enter one.</source>
        <translation>Hier stehen Durchgang {0} und Durchgang {1}. Gib nur einen an.</translation>
    </message>
    <message>
        <source>This JSON is broken or cut off at “{0}”.</source>
        <translation>Dieses JSON ist bei „{0}“ fehlerhaft oder abgeschnitten.</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply or too large for a table.</source>
        <translation>Dieses JSON ist für einen Tisch zu tief verschachtelt oder zu groß.</translation>
    </message>
    <message>
        <source>This JSON has no “tableau piles”.</source>
        <translation>In diesem JSON fehlt „tableau piles“.</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>Column {0}</source>
        <translation>Spalte {0}</translation>
    </message>
    <message>
        <source>Foundation of {0}</source>
        <extracomment>{0} is a suit, the same word as in a card&apos;s name.</extracomment>
        <translation>Zielstapel {0}</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>spent</source>
        <comment>Of a stock with no pass left</comment>
        <translation>aufgebraucht</translation>
    </message>
    <message>
        <source>turns the waste over</source>
        <translation>dreht die Ablage um</translation>
    </message>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>unter %n Karte</numerusform>
            <numerusform>unter %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>%n verdeckt</numerusform>
            <numerusform>%n verdeckt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>pass {number} of {passes}</source>
        <translation>Durchgang {number} von {passes}</translation>
    </message>
    <message>
        <source>up to {card}</source>
        <extracomment>After a column&apos;s top card: the card at the base of its run.</extracomment>
        <translation>bis {card}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <extracomment>After the waste&apos;s top card: the one or two that show beneath it.</extracomment>
        <translation>darunter {cards}</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>A day and its month, as a QDate format</comment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>A whole date, as a QDate format</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A day and its month in brief, as a QDate format</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>{0}%</source>
        <comment>A percentage</comment>
        <translation>{0}&#xa0;%</translation>
    </message>
    <message>
        <source>−${0}</source>
        <translation>−{0}&#xa0;$</translation>
    </message>
    <message>
        <source>${0}</source>
        <translation>{0}&#xa0;$</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <extracomment>Every {moves}. It can have labelled forms as a card does: &quot;%n Züge|dat: %n Zügen&quot;.</extracomment>
        <translation>
            <numerusform>%n Zug|dat: %n Zug</numerusform>
            <numerusform>%n Züge|dat: %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Dein Tisch</translation>
    </message>
    <message>
        <source>Deal {0}</source>
        <comment>A noun, and its number</comment>
        <translation>Blatt {0}</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <comment>Cards turned at a time: 1 or 3</comment>
        <translation>{0} ziehen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>Drei Durchgänge</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>{variant}, draw {draw}</source>
        <translation>{variant}, {draw} ziehen</translation>
    </message>
    <message>
        <source>Clean</source>
        <comment>A round played with no help</comment>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>With help</source>
        <comment>A round in which the coach gave advice</comment>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Coach played</source>
        <comment>A round in which the coach played</comment>
        <translation>Trainer spielte</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>A kind of deal: any at random</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
</context>
<context>
    <name>outcomes</name>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>Deine Bestzeit!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <translation>So wenige Züge wie nie!</translation>
    </message>
    <message>
        <source>Your high score!</source>
        <translation>Dein Punkterekord!</translation>
    </message>
    <message>
        <source>Practice rounds stay out of the statistics.</source>
        <translation>Übungspartien zählen nicht für die Statistik.</translation>
    </message>
    <message>
        <source>A clean win.</source>
        <translation>Ein Sieg ohne Hilfe.</translation>
    </message>
    <message>
        <source>With help: it counts as a win, but sets no record.</source>
        <translation>Mit Hilfe: Der Sieg zählt, stellt aber keinen Rekord auf.</translation>
    </message>
    <message>
        <source>Coach played: it counts as a win, but not for records or the daily streak.</source>
        <translation>Der Trainer hat gespielt: Der Sieg zählt, aber nicht für Rekorde oder die Tagesserie.</translation>
    </message>
    <message>
        <source>The coach played a move in this round. A win counts, but not for records or the daily streak.</source>
        <translation>Der Trainer hat in dieser Partie einen Zug gespielt. Ein Sieg zählt, aber nicht für Rekorde oder die Tagesserie.</translation>
    </message>
    <message>
        <source>You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets no record.</source>
        <translation>Du hast bei diesem Blatt einen Tipp, das Spicken, eine Analyse oder den Tutor genutzt. Ein Sieg zählt, stellt aber keinen Rekord auf.</translation>
    </message>
    <message>
        <source>The tutor stops you before a costly move, and says why.</source>
        <translation>Der Tutor hält dich vor einem teuren Zug an und sagt warum.</translation>
    </message>
    <message>
        <source>A win counts, but sets no record.</source>
        <translation>Ein Sieg zählt, stellt aber keinen Rekord auf.</translation>
    </message>
    <message>
        <source>The daily deal for {day} is yours.</source>
        <translation>Das Tagesblatt vom {day} ist geschafft.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Serie: %n Tag.</numerusform>
            <numerusform>Serie: %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the challenge of {moves} in {time}!</source>
        <translation>Du hast die Vorgabe von {moves:dat} in {time} geschlagen!</translation>
    </message>
    <message>
        <source>You beat the challenge’s {moves}, but not its {time}.</source>
        <translation>Du hast die Vorgabe von {moves:dat} unterboten, aber nicht die Zeit von {time}.</translation>
    </message>
    <message>
        <source>You beat the challenge’s {time}, but not its {moves}.</source>
        <translation>Du hast die Zeit von {time} unterboten, aber nicht die Vorgabe von {moves:dat}.</translation>
    </message>
    <message>
        <source>You tied the challenge of {moves} in {time}.</source>
        <translation>Gleichstand mit der Vorgabe von {moves:dat} in {time}.</translation>
    </message>
    <message>
        <source>The challenge of {moves} in {time} stands.</source>
        <translation>Die Vorgabe von {moves:dat} in {time} bleibt ungeschlagen.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}, with help.</source>
        <translation>Jemand hat dieses Blatt mit {moves:dat} in {time} gewonnen, mit Hilfe.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}.</source>
        <translation>Jemand hat dieses Blatt mit {moves:dat} in {time} gewonnen.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Schaffst du es besser?</translation>
    </message>
    <message>
        <source>To beat: {moves} in {time}</source>
        <translation>Zu schlagen: {moves} in {time}</translation>
    </message>
</context>
<context>
    <name>packages</name>
    <message>
        <source>Klondike</source>
        <extracomment>The game&apos;s name in the system&apos;s menu of programs.</extracomment>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>What kind of program it is, in that menu.</extracomment>
        <translation>Solitär</translation>
    </message>
    <message>
        <source>Solitaire that knows if you can still win</source>
        <extracomment>With no full stop.</extracomment>
        <translation>Solitär, das weiß, ob du noch gewinnen kannst</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <extracomment>Words that find the game in that menu, each ended by a plain semicolon. Use any number.</extracomment>
        <translation>Solitär;Solitaire;Patience;Karten;Kartenspiel;</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The file could not be opened: {reason}</source>
        <translation>Die Datei konnte nicht geöffnet werden: {reason}</translation>
    </message>
    <message>
        <source>The picture could not be saved: {reason}</source>
        <translation>Das Bild konnte nicht gespeichert werden: {reason}</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>Das ist kein JPEG-, PNG-, WebP-, GIF- oder BMP-Bild.</translation>
    </message>
    <message>
        <source>The file is too large: the most is {limit} MB.</source>
        <translation>Die Datei ist zu groß: Erlaubt sind höchstens {limit} MB.</translation>
    </message>
    <message>
        <source>The picture is too large, at {width} by {height}. The most is {limit} megapixels.</source>
        <translation>Das Bild ist mit {width} × {height} zu groß. Erlaubt sind höchstens {limit} Megapixel.</translation>
    </message>
    <message>
        <source>WebP can’t be read on this system. Save it as a JPEG or PNG.</source>
        <translation>WebP lässt sich auf diesem System nicht lesen. Speichere das Bild als JPEG oder PNG.</translation>
    </message>
    <message>
        <source>The picture is damaged, or only part of it is there.</source>
        <translation>Das Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Zielstapel</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>1 ziehen</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <translation>3 ziehen</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Bilder ({patterns})</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Where should this picture go?</source>
        <translation>Wohin soll dieses Bild?</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Kartenrücken</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>{name} can’t be used</source>
        <translation>{name} ist nicht verwendbar</translation>
    </message>
    <message>
        <source>The picture can’t be used</source>
        <translation>Das Bild ist nicht verwendbar</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Dein eigenes Bild</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{card:the} to its foundation</source>
        <translation>{card:akk} auf den Zielstapel</translation>
    </message>
    <message>
        <source>{card:the} onto {under:the} in column {column}</source>
        <translation>{card:akk} auf {under:akk} in Spalte {column}</translation>
    </message>
    <message>
        <source>{card:the} to empty column {column}</source>
        <translation>{card:akk} in die leere Spalte {column}</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Ablage umgedreht.</translation>
    </message>
    <message>
        <source>Turned the waste over, for pass {number} of {passes}.</source>
        <translation>Ablage umgedreht: Durchgang {number} von {passes}.</translation>
    </message>
    <message>
        <source>Moved {move}, turning up {card:the}.</source>
        <translation>Du hast {move} gelegt und {card:akk} aufgedeckt.</translation>
    </message>
    <message>
        <source>Moved {move}, uncovering {card:the}.</source>
        <translation>Du hast {move} gelegt. Jetzt liegt {card:nom} frei.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Du hast {move} gelegt.</translation>
    </message>
    <message>
        <source>Drew {0:the}.</source>
        <translation>{0:Akk} gezogen.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the}.</source>
        <translation>{0:Akk} gezogen, darunter liegt {1:nom}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the} and {2:the}.</source>
        <translation>{0:Akk} gezogen, darunter liegen {1:nom} und {2:nom}.</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>Mit %n weiteren Zug abgeräumt.</numerusform>
            <numerusform>Mit %n weiteren Zügen abgeräumt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>%n sichere Karte ging ins Ziel.</numerusform>
            <numerusform>%n sichere Karten gingen ins Ziel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>Das Umdrehen der Ablage hat %n Punkt gekostet.</numerusform>
            <numerusform>Das Umdrehen der Ablage hat %n Punkte gekostet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>Das Zurückholen der Karte hat %n Punkt gekostet.</numerusform>
            <numerusform>Das Zurückholen der Karte hat %n Punkte gekostet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Took back Finish.</source>
        <translation>Abräumen zurückgenommen.</translation>
    </message>
    <message>
        <source>Took back a draw.</source>
        <translation>Ziehen zurückgenommen.</translation>
    </message>
    <message>
        <source>Took back a move: {move}.</source>
        <translation>Zug zurückgenommen: Du hattest {move} gelegt.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Keine Karte ist aufgenommen.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>{card:Akk} mit %n Karte darauf aufgenommen.</numerusform>
            <numerusform>{card:Akk} mit %n Karten darauf aufgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card:the}.</source>
        <translation>{card:Akk} aufgenommen.</translation>
    </message>
    <message>
        <source>{card:The} has no move.</source>
        <translation>{card:Nom} passt nirgends.</translation>
    </message>
    <message>
        <source>{card:The} has no other move.</source>
        <translation>{card:Nom} passt sonst nirgends.</translation>
    </message>
    <message>
        <source>Only a king can go in an empty column.</source>
        <translation>In eine leere Spalte darf nur ein König.</translation>
    </message>
    <message>
        <source>{card:The} can’t go to its foundation yet.</source>
        <translation>{card:Nom} kann noch nicht auf den Zielstapel.</translation>
    </message>
    <message>
        <source>There are no cards left to draw.</source>
        <translation>Es sind keine Karten mehr zu ziehen.</translation>
    </message>
    <message>
        <source>No card is safe to send home.</source>
        <translation>Keine Karte kann sicher ins Ziel.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>Finish needs every card face up and within reach.</source>
        <translation>Zum Abräumen müssen alle Karten offen und erreichbar sein.</translation>
    </message>
    <message>
        <source>This round is won.</source>
        <translation>Diese Partie ist gewonnen.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Das war der letzte Durchgang durch den Talon.</translation>
    </message>
    <message>
        <source>{card:The} is on its foundation already.</source>
        <translation>{card:Nom} liegt schon auf dem Zielstapel.</translation>
    </message>
    <message>
        <source>Cards can’t be put on the stock or the waste.</source>
        <translation>Auf Talon und Ablage kannst du keine Karten legen.</translation>
    </message>
    <message>
        <source>{card:The} can’t go on {under:the}.</source>
        <translation>{card:Nom} passt nicht auf {under:akk}.</translation>
    </message>
    <message>
        <source>{card:The} could go, but that would shift the stock’s threes.</source>
        <translation>{card:Nom} könnte ins Ziel, aber das würde die Dreiergruppen im Talon verschieben.</translation>
    </message>
    <message>
        <source>{card:The} could go, but {other:the} may need to lie on it.</source>
        <translation>{card:Nom} könnte ins Ziel, aber vielleicht muss {other:nom} noch darauf liegen.</translation>
    </message>
</context>
<context>
    <name>readings</name>
    <message>
        <source>{0}.</source>
        <comment>Ends a spoken phrase, for a pause</comment>
        <translation>{0}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <translation>Zielstapel: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translation>Die Zielstapel sind leer.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n Karte im Ziel</numerusform>
            <numerusform>%n Karten im Ziel</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message>
        <source>With help: the tutor will stop you before a costly move.</source>
        <translation>Mit Hilfe: Der Tutor hält dich vor einem teuren Zug an.</translation>
    </message>
    <message>
        <source>Deal {number} had only Finish to go, and counts as a win.</source>
        <translation>Blatt {number} war nur noch abzuräumen und zählt als Sieg.</translation>
    </message>
    <message>
        <source>Your practice is waiting.</source>
        <translation>Deine Übung wartet.</translation>
    </message>
    <message>
        <source>Your round of deal {number} is waiting.</source>
        <translation>Deine Partie (Blatt {number}) wartet.</translation>
    </message>
    <message>
        <source>{deal}: {game}.</source>
        <translation>{deal}: {game}.</translation>
    </message>
    <message>
        <source>{deal}, as you left it.</source>
        <translation>{deal}: Es geht weiter, wo du aufgehört hast.</translation>
    </message>
    <message>
        <source>{deal}, from the start.</source>
        <translation>{deal}, von vorn.</translation>
    </message>
    <message>
        <source>{deal} is back, as you left it.</source>
        <translation>{deal} ist unverändert wieder da.</translation>
    </message>
    <message>
        <source>This is practice, outside your statistics.</source>
        <translation>Nur zur Übung, ohne Statistik.</translation>
    </message>
    <message>
        <source>This is practice. The unknown cards were filled in at random.</source>
        <translation>Das ist eine Übung. Die unbekannten Karten wurden zufällig ergänzt.</translation>
    </message>
    <message>
        <source>This is a practice copy.</source>
        <translation>Das ist eine Kopie zum Üben.</translation>
    </message>
    <message>
        <source>The daily deal for {day}: {game}.</source>
        <translation>Das Tagesblatt vom {day}: {game}.</translation>
    </message>
    <message>
        <source>Practice, deal {number}</source>
        <translation>Übung, Blatt {number}</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>Übungstisch</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Tagesblatt, {day}</translation>
    </message>
    <message>
        <source>no moves left</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>Of a round that can be brought back</comment>
        <translation>ersetzt</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>gerade eben</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>vor %n Minute</numerusform>
            <numerusform>vor %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>vor %n Stunde</numerusform>
            <numerusform>vor %n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>vor %n Tag</numerusform>
            <numerusform>vor %n Tagen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. {mark}. Can you beat that?</source>
        <extracomment>{mark} is “Clean”, “With help” or “Coach played”, standing alone.</extracomment>
        <translation>Ich habe in Klondike-Solitär Blatt {number} ({game}) mit {moves:dat} in {time} gewonnen. {mark}. Schaffst du es besser?</translation>
    </message>
    <message>
        <source>{moves} (par {par})</source>
        <translation>{moves} (Par {par})</translation>
    </message>
    <message>
        <source>Klondike daily, {day}</source>
        <translation>Klondike-Tagesblatt, {day}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Spent</source>
        <comment>No pass is left. Keep it short.</comment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>{number} of {passes}</source>
        <comment>A pass. Keep it short.</comment>
        <translation>{number} von {passes}</translation>
    </message>
</context>
<context>
    <name>upgrading</name>
    <message>
        <source>Upgrading your saved games. This happens only once.</source>
        <translation>Deine Spielstände werden aktualisiert. Das geschieht nur einmal.</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Keep drawing until {card:the} comes up.</source>
        <translation>Ziehe weiter, bis {card:nom} oben liegt.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}.</source>
        <extracomment>{card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.</extracomment>
        <translation>{card:Nom} schafft einen Platz für {other:akk}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}, which turns up a card in column {column}.</source>
        <translation>{card:Nom} schafft einen Platz für {other:akk}, wodurch eine Karte in Spalte {column} aufgedeckt wird.</translation>
    </message>
    <message>
        <source>Bringing {card:the} back down makes a place for {other:the}.</source>
        <translation>Wenn du {card:akk} aus dem Ziel zurückholst, entsteht ein Platz für {other:akk}.</translation>
    </message>
    <message>
        <source>Moving {card:the} clears a place for {other:the}.</source>
        <translation>Wenn du {card:akk} umlegst, wird ein Platz für {other:akk} frei.</translation>
    </message>
    <message>
        <source>Moving {card:the} frees {other:the} to go home.</source>
        <translation>Wenn du {card:akk} umlegst, wird {other:nom} frei und kann ins Ziel.</translation>
    </message>
    <message>
        <source>Moving {card:the} empties a column for {other:the}.</source>
        <translation>Wenn du {card:akk} umlegst, wird eine Spalte für {other:akk} leer.</translation>
    </message>
    <message>
        <source>Sending {card:the} home lets {other:the} follow.</source>
        <translation>Wenn du {card:akk} ins Ziel legst, kann {other:nom} folgen.</translation>
    </message>
    <message>
        <source>Taking {card:the} uncovers {other:the}, which drawing alone would not reach.</source>
        <translation>Wenn du {card:akk} nimmst, wird {other:nom} frei, was durch Ziehen allein nicht gelänge.</translation>
    </message>
    <message>
        <source>Taking {card:the} shifts the stock, so that {other:the} comes up.</source>
        <translation>Wenn du {card:akk} nimmst, verschiebt sich der Talon, sodass {other:nom} nach oben kommt.</translation>
    </message>
    <message>
        <source>That leads to turning up the card under {other:the}.</source>
        <extracomment>The card under it is the face-down one that it covers.</extracomment>
        <translation>Das führt dazu, dass die Karte unter {other:dat} aufgedeckt wird.</translation>
    </message>
    <message>
        <source>Playing {card:the} leads to turning up the card under {other:the}.</source>
        <translation>{card:Akk} zu spielen führt dazu, dass die Karte unter {other:dat} aufgedeckt wird.</translation>
    </message>
    <message>
        <source>The better plan plays {card:the}, and turns up the card under {other:the}.</source>
        <translation>Der bessere Plan spielt {card:akk} und deckt die Karte unter {other:dat} auf.</translation>
    </message>
    <message>
        <source>The card under {other:the} can be turned up afterwards.</source>
        <translation>Die Karte unter {other:dat} lässt sich danach aufdecken.</translation>
    </message>
    <message>
        <source>From there the round can be won.</source>
        <translation>Von dort aus ist die Partie zu gewinnen.</translation>
    </message>
    <message>
        <source>This leads to a card that is still in the stock.</source>
        <translation>Das führt zu einer Karte, die noch im Talon liegt.</translation>
    </message>
    <message>
        <source>No card ever needs to lie on an ace or a 2, so {card:the} can go home.</source>
        <translation>Auf einem Ass oder einer 2 muss nie eine Karte liegen, also kann {card:nom} ins Ziel.</translation>
    </message>
    <message>
        <source>Both cards that could lie on {card:the} are home, so it is safe there too.</source>
        <translation>Beide Karten, die auf {card:dat} liegen könnten, sind im Ziel, also ist auch diese Karte dort sicher.</translation>
    </message>
    <message>
        <source>No card needs {card:the} for a place any more, so it can go home.</source>
        <extracomment>That is, no card needs to be built on it.</extracomment>
        <translation>{card:Nom} wird von keiner Karte mehr als Platz gebraucht und kann daher ins Ziel.</translation>
    </message>
    <message>
        <source>Dig the deeper column first: more cards lie under {card:the} than under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Baue zuerst die tiefere Spalte ab: Unter {card:dat} liegen mehr Karten als unter {other:dat}.</translation>
    </message>
    <message>
        <source>No other card needs the place on {other:the}, so it is free to use.</source>
        <translation>Keine andere Karte braucht den Platz auf {other:dat}, du kannst ihn also nutzen.</translation>
    </message>
    <message>
        <source>There is an empty column for every king that needs one, so use one.</source>
        <translation>Für jeden König, der eine leere Spalte braucht, ist eine da, also nutze eine.</translation>
    </message>
    <message>
        <source>Turning up a card is worth more than keeping the place on {other:the}.</source>
        <translation>Eine Karte aufzudecken ist mehr wert, als den Platz auf {other:dat} frei zu halten.</translation>
    </message>
    <message>
        <source>An empty column is well spent on a king that turns up a card.</source>
        <translation>Für einen König, der eine Karte aufdeckt, ist eine leere Spalte gut genutzt.</translation>
    </message>
    <message>
        <source>Going home turns up a card without using a place in the columns.</source>
        <translation>Der Zug ins Ziel deckt eine Karte auf, ohne einen Platz in den Spalten zu belegen.</translation>
    </message>
    <message>
        <source>This is the last pass, so take {card:the} before a draw buries it.</source>
        <translation>Dies ist der letzte Durchgang, also nimm {card:akk}, bevor das Ziehen die Karte verdeckt.</translation>
    </message>
    <message>
        <source>Passes are limited, so take {card:the} while it is on top.</source>
        <translation>Die Durchgänge sind begrenzt, also nimm {card:akk}, solange die Karte oben liegt.</translation>
    </message>
    <message>
        <source>Each card that goes home pays, even if the round is lost.</source>
        <translation>Jede Karte im Ziel bringt Geld, auch wenn die Partie verloren geht.</translation>
    </message>
    <message>
        <source>See what the stock holds first: it will come round again.</source>
        <translation>Sieh dir erst den Talon an: Die Karten kommen wieder.</translation>
    </message>
    <message>
        <source>The stock still holds cards that have not been seen.</source>
        <translation>Im Talon liegen noch Karten, die nicht zu sehen waren.</translation>
    </message>
    <message>
        <source>Watch for a way to move {card:the}: no column has more cards face down.</source>
        <translation>Achte auf eine Gelegenheit, {card:akk} umzulegen: Keine Spalte hat mehr verdeckte Karten als diese.</translation>
    </message>
    <message>
        <source>{card:The} would take the only place for {other:the}.</source>
        <translation>{card:Nom} würde den einzigen Platz für {other:akk} belegen.</translation>
    </message>
    <message>
        <source>{card:The} would use up the place on {other:the}, which a hidden card may need.</source>
        <translation>{card:Nom} würde den Platz auf {other:dat} belegen, den eine verdeckte Karte brauchen könnte.</translation>
    </message>
    <message>
        <source>Moving {card:the} would dig a shallower column than the one under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>{card:Akk} umzulegen würde eine flachere Spalte abbauen als die unter {other:dat}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which {other:the} needs.</source>
        <translation>{card:Nom} würde die einzige leere Spalte belegen, die aber {other:nom} braucht.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, but {other:the} needs the other colour.</source>
        <extracomment>{card} is a king, and {other} a queen that needs a king of the other colour.</extracomment>
        <translation>{card:Nom} würde die einzige leere Spalte belegen, aber {other:nom} braucht einen König der Gegenfarbe.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which another king may need more.</source>
        <translation>{card:Nom} würde die einzige leere Spalte belegen, die ein anderer König vielleicht dringender braucht.</translation>
    </message>
    <message>
        <source>Moving {card:the} would empty a column with no king ready to fill it.</source>
        <translation>{card:Akk} umzulegen würde eine Spalte leeren, ohne dass ein König dafür bereitliegt.</translation>
    </message>
    <message>
        <source>Building {card:the} serves no plan yet: no column is waiting to move onto it.</source>
        <translation>{card:Akk} anzulegen dient noch keinem Plan: Keine Spalte wartet darauf, dorthin umgelegt zu werden.</translation>
    </message>
    <message>
        <source>{card:The} would cover {other:the}, which can soon go home.</source>
        <translation>{card:Nom} würde {other:akk} verdecken, und diese Karte kann bald ins Ziel.</translation>
    </message>
    <message>
        <source>{card:The} would go home while {other:the} may still need to lie on it.</source>
        <translation>{card:Nom} ginge ins Ziel, könnte aber noch als Platz für {other:akk} gebraucht werden.</translation>
    </message>
    <message>
        <source>{card:The} would go home while a hidden card may still need to lie on it.</source>
        <translation>{card:Nom} ginge ins Ziel, könnte aber noch als Platz für eine verdeckte Karte gebraucht werden.</translation>
    </message>
    <message>
        <source>{card:The} is not yet safe at home: a card that could lie on it is still in play.</source>
        <translation>{card:Nom} ist im Ziel noch nicht sicher: Eine Karte, die darauf liegen könnte, ist noch im Spiel.</translation>
    </message>
    <message>
        <source>Going home, {card:the} would bury {other:the}, which has to come back down.</source>
        <translation>Im Ziel würde {card:nom} {other:akk} verdecken, und diese Karte muss wieder zurückgeholt werden.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}.</source>
        <translation>{card:Akk} zu nehmen würde den Talon verschieben, sodass {other:nom} durch Ziehen nicht mehr erreichbar ist.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that {other:the} is not there when needed.</source>
        <translation>{card:Akk} zu nehmen würde den Talon verschieben, sodass {other:nom} im nötigen Moment fehlt.</translation>
    </message>
    <message>
        <source>Taking {card:the} now would change which stock cards come up, so it is better left.</source>
        <translation>{card:Akk} jetzt zu nehmen würde ändern, welche Talonkarten nach oben kommen, also lass die Karte besser liegen.</translation>
    </message>
    <message>
        <source>A draw would bury {card:the}, and drawing alone would never bring it back.</source>
        <translation>Ziehen würde {card:akk} verdecken, und durch Ziehen allein käme die Karte nie wieder.</translation>
    </message>
    <message>
        <source>Drawing past {card:the} means waiting for another pass, and passes are limited.</source>
        <translation>Wenn du {card:akk} liegen lässt, musst du auf einen weiteren Durchgang warten, und die Durchgänge sind begrenzt.</translation>
    </message>
    <message>
        <source>See the whole stock before you take {card:the}, since that shifts the next pass.</source>
        <translation>Sieh dir den ganzen Talon an, bevor du {card:akk} nimmst, denn das verschiebt den nächsten Durchgang.</translation>
    </message>
    <message>
        <source>{card:The} comes up again in the next pass, so see the whole stock first.</source>
        <translation>{card:Nom} kommt im nächsten Durchgang wieder, also sieh dir erst den ganzen Talon an.</translation>
    </message>
    <message>
        <source>That move will still be open once you have seen the whole stock, so look first.</source>
        <translation>Dieser Zug ist auch noch möglich, wenn du den ganzen Talon gesehen hast, also sieh erst nach.</translation>
    </message>
    <message>
        <source>Moving {card:the} can wait, so see what another move turns up first.</source>
        <translation>{card:Akk} umzulegen hat Zeit, also sieh erst, was ein anderer Zug aufdeckt.</translation>
    </message>
    <message>
        <source>The order matters: play {other:the} before {card:the}.</source>
        <translation>Die Reihenfolge zählt: Spiele {other:akk} vor {card:dat}.</translation>
    </message>
    <message>
        <source>Turn up a card before a draw buries {card:the}, which may then have a use.</source>
        <translation>Decke eine Karte auf, bevor das Ziehen {card:akk} verdeckt: Vielleicht gibt es dann Verwendung dafür.</translation>
    </message>
    <message>
        <source>Moving {card:the} would turn up no card, so leave it until there is a reason.</source>
        <translation>{card:Akk} umzulegen würde keine Karte aufdecken, also warte damit, bis es einen Grund gibt.</translation>
    </message>
    <message>
        <source>Moving {card:the} is about as good.</source>
        <translation>{card:Akk} umzulegen ist etwa gleich gut.</translation>
    </message>
    <message>
        <source>The moves are close.</source>
        <translation>Die Züge liegen nah beieinander.</translation>
    </message>
    <message>
        <source>The coach can’t put the reason into words.</source>
        <translation>Der Trainer kann den Grund nicht in Worte fassen.</translation>
    </message>
    <message>
        <source>Moving {card:the} turns up a card in column {column}.</source>
        <translation>Wenn du {card:akk} umlegst, wird eine Karte in Spalte {column} aufgedeckt.</translation>
    </message>
</context>
</TS>
