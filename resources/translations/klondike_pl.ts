<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Klondike</source>
        <translation>O grze Klondike</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It makes no network connection.</source>
        <translation>Wolne oprogramowanie na licencji MIT. Nie łączy się z siecią.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Użyte komponenty</translation>
    </message>
    <message>
        <source>The game’s icon</source>
        <translation>Ikona gry</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Wersja {number}</translation>
    </message>
    <message>
        <source>Klondike</source>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>Its method owes much to lonelybot, and to Solvitaire by Blake and Gent.</source>
        <translation>Jego metoda wiele zawdzięcza programom lonelybot oraz Solvitaire autorstwa Blake’a i Genta.</translation>
    </message>
    <message>
        <source>It is compiled, and runs at full speed.</source>
        <translation>Jest skompilowany i działa z pełną szybkością.</translation>
    </message>
    <message>
        <source>It is not compiled here, so it takes longer to answer.</source>
        <translation>Nie jest tu skompilowany, więc odpowiada wolniej.</translation>
    </message>
    <message>
        <source>The full texts of the licences are in {folder}</source>
        <translation>Pełne teksty licencji są w folderze {folder}</translation>
    </message>
    <message>
        <source>The packages carry the full texts in their “licences” folder.</source>
        <translation>Pakiety zawierają pełne teksty w folderze „licences”.</translation>
    </message>
    <message>
        <source>PSF licence</source>
        <translation>Licencja PSF</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Domena publiczna</translation>
    </message>
    <message>
        <source>GPL v2, with exception</source>
        <translation>GPL v2 + wyjątek</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Nowe rozdanie</translation>
    </message>
    <message>
        <source>&amp;Daily deal…</source>
        <translation>Rozdanie &amp;dnia…</translation>
    </message>
    <message>
        <source>&amp;Open deal…</source>
        <translation>&amp;Otwórz rozdanie…</translation>
    </message>
    <message>
        <source>Open the deal on the &amp;clipboard</source>
        <translation>Otwórz rozdanie ze s&amp;chowka</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Od począ&amp;tku</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Wybierz grę</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statystyki…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Zakończ</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ponów</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>Turn cards from the stock</comment>
        <translation>&amp;Dobierz</translation>
    </message>
    <message>
        <source>&amp;Send safe cards home</source>
        <translation>Odłóż &amp;bezpieczne karty</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <comment>Play every card home</comment>
        <translation>D&amp;okończ</translation>
    </message>
    <message>
        <source>Stoc&amp;k strip</source>
        <comment>A row of the stock’s cards</comment>
        <translation>Pasek &amp;talii</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Podpowiedź</translation>
    </message>
    <message>
        <source>&amp;Auto move</source>
        <translation>&amp;Autoruch</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>&amp;Czy mogę jeszcze wygrać?</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable move</source>
        <translation>&amp;Wróć do wygrywającej pozycji</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>Pokaż, &amp;jak wygrać</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>Ana&amp;liza…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <comment>A verb: practise</comment>
        <translation>&amp;Nauka…</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Zagraj mimo to</translation>
    </message>
    <message>
        <source>Turn the tutor off</source>
        <translation>Wyłącz mentora</translation>
    </message>
    <message>
        <source>Copy link to this &amp;deal</source>
        <translation>Kopiuj link do &amp;rozdania</translation>
    </message>
    <message>
        <source>Copy link to this &amp;position</source>
        <translation>Kopiuj link do &amp;pozycji</translation>
    </message>
    <message>
        <source>Copy &amp;table as text</source>
        <translation>Kopiuj &amp;układ jako tekst</translation>
    </message>
    <message>
        <source>Copy daily &amp;result</source>
        <translation>Kopiuj wynik &amp;dnia</translation>
    </message>
    <message>
        <source>Ro&amp;unds…</source>
        <translation>P&amp;artie…</translation>
    </message>
    <message>
        <source>Show a &amp;winning move</source>
        <translation>&amp;Pokaż ruch do wygranej</translation>
    </message>
    <message>
        <source>&amp;Play a winning move</source>
        <translation>Wy&amp;konaj ruch do wygranej</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>Kopiuj &amp;wyzwanie</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pełny &amp;ekran</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Ustawienia…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;About Klondike</source>
        <translation>&amp;O grze Klondike</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Resume &amp;play</source>
        <translation>&amp;Wznów grę</translation>
    </message>
    <message>
        <source>&amp;Bring back my moves</source>
        <translation>P&amp;rzywróć moje ruchy</translation>
    </message>
    <message>
        <source>&amp;Bring back deal {0}</source>
        <translation>P&amp;rzywróć rozdanie {0}</translation>
    </message>
    <message>
        <source>&amp;Bring back the replaced round</source>
        <translation>P&amp;rzywróć zastąpioną partię</translation>
    </message>
    <message>
        <source>Back to &amp;my round</source>
        <translation>Wróć do &amp;mojej partii</translation>
    </message>
    <message>
        <source>Back to &amp;my practice</source>
        <translation>Wróć do &amp;mojego treningu</translation>
    </message>
    <message>
        <source>Bac&amp;k to deal {0}</source>
        <translation>Wróć do rozdan&amp;ia {0}</translation>
    </message>
</context>
<context>
    <name>Attempts</name>
    <message>
        <source>Attempts</source>
        <translation>Próby</translation>
    </message>
    <message>
        <source>Attempt {number}: {moves} in {time}</source>
        <translation>Próba {number}: {moves} w {time}</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Game bar</source>
        <translation>Pasek gry</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Moves made</source>
        <translation>Wykonane ruchy</translation>
    </message>
    <message>
        <source>Luck of the cards</source>
        <translation>Szczęście w kartach</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>The stock strip is off.</source>
        <translation>Pasek talii jest wyłączony.</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily deal</source>
        <translation>Rozdanie dnia</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seria</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Wygrane dni</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <translation>Wygrane dni w tym miesiącu</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A button: play this day’s deal</comment>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Zagraj ponownie</translation>
    </message>
    <message>
        <source>Month complete!</source>
        <translation>Cały miesiąc wygrany!</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>Wygrano {won} z %n dnia</numerusform>
            <numerusform>Wygrano {won} z %n dni</numerusform>
            <numerusform>Wygrano {won} z %n dni</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Wygrana bez pomocy</translation>
    </message>
</context>
<context>
    <name>Day</name>
    <message>
        <source>Won on the day</source>
        <translation>Wygrane tego samego dnia</translation>
    </message>
    <message>
        <source>Won, but not for the streak</source>
        <translation>Wygrane, ale poza serią</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>W toku</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
</context>
<context>
    <name>DayPanel</name>
    <message>
        <source>&amp;Copy result</source>
        <translation>&amp;Kopiuj wynik</translation>
    </message>
    <message>
        <source>You won this deal on the day.</source>
        <translation>To rozdanie wygrano tego samego dnia.</translation>
    </message>
    <message>
        <source>You won with Auto move, which doesn’t count for the streak.</source>
        <translation>Wygrana z autoruchem nie liczy się do serii.</translation>
    </message>
    <message>
        <source>You won this deal later, which doesn’t count for the streak.</source>
        <translation>To rozdanie wygrano później, więc nie liczy się do serii.</translation>
    </message>
    <message>
        <source>Your round is in progress, as you left it.</source>
        <translation>Twoja partia czeka w tym samym miejscu.</translation>
    </message>
    <message>
        <source>You can still win this deal, but past days don’t mend a streak.</source>
        <translation>Nadal możesz wygrać to rozdanie, ale minione dni nie naprawią serii.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to keep your streak going.</source>
        <translation>Dzisiejsze rozdanie da się wygrać. Wygraj je dziś, aby podtrzymać serię.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to start a streak.</source>
        <translation>Dzisiejsze rozdanie da się wygrać. Wygraj je dziś, aby zacząć serię.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>As in golf: the moves in the solver’s win</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>Followed by a mark, such as Clean</comment>
        <translation>Partia</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Skopiowano</translation>
    </message>
    <message>
        <source>Copied the result, to paste into a chat.</source>
        <translation>Skopiowano wynik, możesz go wkleić na czacie.</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Go on showing the moves</comment>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>One move back</comment>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>One move on</comment>
        <translation>Dalej</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Habits</source>
        <translation>Nawyki</translation>
    </message>
    <message>
        <source>The wins in 100 rounds that each has lately cost, and how often.</source>
        <translation>Ile wygranych na 100 partii kosztował ostatnio każdy z nich i jak często występował.</translation>
    </message>
    <message>
        <source>What each has lately cost in a round, and how often.</source>
        <translation>Ile każdy z nich kosztował ostatnio na partię i jak często występował.</translation>
    </message>
    <message>
        <source>Too few choices to tell yet.</source>
        <translation>Na razie za mało wyborów, by to ocenić.</translation>
    </message>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost} (%Ln raz)</numerusform>
            <numerusform>{cost} (%Ln razy)</numerusform>
            <numerusform>{cost} (%Ln razy)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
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
        <translation>Gra: {variant}, {detail}</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Draw mode</source>
        <translation>Dobieranie</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>Classic, Three passes or Vegas</comment>
        <translation>Gra</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>That loses nothing. Which card would you play?</source>
        <translation>Nic na tym nie tracisz. Którą kartę zagrasz?</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <comment>The costly ones</comment>
        <translation>Pokaż ruchy</translation>
    </message>
    <message>
        <source>Find them first</source>
        <comment>The better moves</comment>
        <translation>Najpierw poszukam</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>The next costly move</comment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>The better move</comment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Play it out</source>
        <comment>Show the better moves on the table</comment>
        <translation>Rozegraj</translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message>
        <source>A habit to work on</source>
        <translation>Nawyk do poprawy</translation>
    </message>
    <message>
        <source>No habit stands out.</source>
        <translation>Żaden nawyk się nie wyróżnia.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>Wystąpił %Ln raz na {choices}.</numerusform>
            <numerusform>Wystąpił %Ln razy na {choices}.</numerusform>
            <numerusform>Wystąpił %Ln razy na {choices}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln wybór</numerusform>
            <numerusform>%Ln wybory</numerusform>
            <numerusform>%Ln wyborów</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs you about {money} a round.</source>
        <translation>Kosztuje cię około {money} na partię.</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>Kosztuje cię mniej więcej %Ln wygraną na 100 partii.</numerusform>
            <numerusform>Kosztuje cię mniej więcej %Ln wygrane na 100 partii.</numerusform>
            <numerusform>Kosztuje cię mniej więcej %Ln wygranych na 100 partii.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Tematy</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History of rounds</source>
        <translation>Historia partii</translation>
    </message>
    <message>
        <source>Won deal {deal}</source>
        <translation>Wygrane rozdanie {deal}</translation>
    </message>
    <message>
        <source>Lost deal {deal}</source>
        <translation>Przegrane rozdanie {deal}</translation>
    </message>
    <message>
        <source>Abandoned deal {deal}</source>
        <translation>Porzucone rozdanie {deal}</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>A tag on a round of the daily deal</comment>
        <translation>Dzienne</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n próba</numerusform>
            <numerusform>%n próby</numerusform>
            <numerusform>%n prób</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punkt</numerusform>
            <numerusform>%Ln punkty</numerusform>
            <numerusform>%Ln punktów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Klondike is already running with the data in {0}, but does not answer. Close it and try again.</source>
        <translation>Klondike już działa z danymi w {0}, ale nie odpowiada. Zamknij go i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Klondike is already running, and cannot be reached: {0}</source>
        <translation>Klondike już działa i nie można się z nim połączyć: {0}</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>The language will change when you close Settings.</source>
        <translation>Język zmieni się po zamknięciu ustawień.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <comment>A choice of language</comment>
        <translation>Jak w systemie</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>The lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Następna lekcja</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>Lekcja {number} z {total}</translation>
    </message>
    <message>
        <source>Play the example</source>
        <translation>Odtwórz przykład</translation>
    </message>
    <message>
        <source>Try its puzzles</source>
        <translation>Zadania do lekcji</translation>
    </message>
    <message>
        <source>Extra wins in 100 rounds, measured on a model pupil and not on people.</source>
        <translation>Dodatkowe wygrane na 100 partii, zmierzone na symulowanym uczniu, a nie na ludziach.</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>Co to daje</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Jakim kosztem</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>Przykład</translation>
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
        <translation>&amp;Nowe rozdania</translation>
    </message>
    <message>
        <source>Choose a &amp;game</source>
        <translation>Wybierz &amp;grę</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <comment>Opens a list: ways to use the hidden cards</comment>
        <translation>P&amp;odejrzyj</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <comment>A menu, and a noun</comment>
        <translation>&amp;Ruch</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trener</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Udostępnij</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Pomoc</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>Your saved games are in reach again.</source>
        <translation>Zapisane gry są znów dostępne.</translation>
    </message>
    <message>
        <source>{file} is the file in use.</source>
        <translation>{file} to właśnie używany plik.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Odczytywanie pliku {file}…</translation>
    </message>
    <message>
        <source>Merging saved games: {share}</source>
        <translation>Scalanie zapisanych gier: {share}</translation>
    </message>
    <message>
        <source>{file} is merged.</source>
        <translation>Scalono plik {file}.</translation>
    </message>
    <message>
        <source>Another copy of your saved games came, and is merged with this one.</source>
        <translation>Pojawiła się inna kopia zapisanych gier i została scalona z obecną.</translation>
    </message>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>Dodano %Ln wynik.</numerusform>
            <numerusform>Dodano %Ln wyniki.</numerusform>
            <numerusform>Dodano %Ln wyników.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>Dodano %Ln niedokończoną partię.</numerusform>
            <numerusform>Dodano %Ln niedokończone partie.</numerusform>
            <numerusform>Dodano %Ln niedokończonych partii.</numerusform>
        </translation>
    </message>
    <message>
        <source>It held nothing new.</source>
        <translation>Nie było tam nic nowego.</translation>
    </message>
    <message>
        <source>Could not merge {file}: {reason}</source>
        <translation>Nie udało się scalić pliku {file}: {reason}</translation>
    </message>
    <message>
        <source>{file} is from a newer Klondike, so it was not merged.</source>
        <translation>Plik {file} pochodzi z nowszej wersji Klondike, więc nie został scalony.</translation>
    </message>
    <message>
        <source>{file} is not a Klondike data file, so it was not merged.</source>
        <translation>{file} nie jest plikiem danych Klondike, więc nie został scalony.</translation>
    </message>
    <message>
        <source>{file} is damaged, so it was not merged.</source>
        <translation>Plik {file} jest uszkodzony, więc nie został scalony.</translation>
    </message>
</context>
<context>
    <name>Month</name>
    <message>
        <source>Calendar</source>
        <translation>Kalendarz</translation>
    </message>
    <message>
        <source>Every day is won</source>
        <translation>Wszystkie dni wygrane</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Następny miesiąc</translation>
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
        <translation>Znów można wygrać.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Pokaż, jak wygrać</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nowe rozdanie</translation>
    </message>
    <message>
        <source>Peek</source>
        <comment>A button: look at the hidden cards</comment>
        <translation>Podejrzyj</translation>
    </message>
    <message>
        <source>Nothing more can be gained in this round.</source>
        <translation>W tej partii nie da się już nic zyskać.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Wznowiono.</translation>
    </message>
    <message>
        <source>Drag a card, or click it to play it.</source>
        <translation>Przeciągnij kartę lub kliknij ją, aby zagrać.</translation>
    </message>
    <message>
        <source>You have had help, so this round sets no record.</source>
        <translation>Skorzystano z pomocy, więc ta partia nie ustanowi rekordu.</translation>
    </message>
    <message>
        <source>Showing a way to win, on a practice copy.</source>
        <translation>Pokazuję drogę do wygranej na kopii treningowej.</translation>
    </message>
    <message>
        <source>Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.</source>
        <translation>Strzałki przesuwają kursor, Enter zagrywa, D dobiera, L odczytuje stół. Reszta jest pod F1.</translation>
    </message>
    <message>
        <source>The coach has played: a win counts, but not for records or the daily streak. Undo at once to take that back.</source>
        <translation>Zagrał trener: wygrana się liczy, ale nie do rekordów ani serii dziennej. Cofnij od razu, aby to odwołać.</translation>
    </message>
    <message>
        <source>Back to the last winnable move</source>
        <translation>Wróć do wygrywającej pozycji</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>The demonstration has stopped.</source>
        <translation>Pokaz został przerwany.</translation>
    </message>
    <message>
        <source>This round is practice, so it stays out of your statistics.</source>
        <translation>Ta partia to trening, więc nie liczy się do statystyk.</translation>
    </message>
    <message>
        <source>This is no dead end: there is still a way on.</source>
        <translation>To nie ślepy zaułek: wciąż da się pójść dalej.</translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message>
        <source>Open deal</source>
        <translation>Otwórz rozdanie</translation>
    </message>
    <message>
        <source>Deal number, link or table</source>
        <translation>Numer rozdania, link lub układ</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>Przykładowy układ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Type a number from 1 to 1,000,000, paste a link, or write down your own table.</source>
        <translation>Wpisz liczbę od 1 do 1&#xa0;000&#xa0;000, wklej link lub zapisz własny układ.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) after {moves}, for practice.</source>
        <translation>Otwiera ten układ ({game}) po {moves:loc} jako trening.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) for practice.</source>
        <translation>Otwiera ten układ ({game}) jako trening.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}) after {moves}, for practice.</source>
        <translation>Otwiera rozdanie {deal} ({game}) po {moves:loc} jako trening.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}), with {moves} and {time} to beat.</source>
        <translation>Otwiera rozdanie {deal} ({game}). Do pobicia: {moves} i {time}.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}).</source>
        <translation>Otwiera rozdanie {deal} ({game}).</translation>
    </message>
    <message>
        <source>The stock is on pass {0}.</source>
        <translation>Trwa {0}. przejście talii.</translation>
    </message>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>%n nieznana karta zostanie uzupełniona losowo.</numerusform>
            <numerusform>%n nieznane karty zostaną uzupełnione losowo.</numerusform>
            <numerusform>%n nieznanych kart zostanie uzupełnionych losowo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>{button}: press {key}.</source>
        <translation>{button}: naciśnij {key}.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The command that sends every card home</comment>
        <translation>Dokończ</translation>
    </message>
    <message>
        <source>Every card can go home.</source>
        <translation>Wszystkie karty mogą trafić na bazy.</translation>
    </message>
    <message>
        <source>Copy challenge</source>
        <translation>Kopiuj wyzwanie</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Kopiuj link</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrana!</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>The command</comment>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>This deal can be won from the start.</source>
        <translation>To rozdanie da się wygrać, grając od początku.</translation>
    </message>
    <message>
        <source>This round comes to {money}.</source>
        <translation>Bilans tej partii: {money}.</translation>
    </message>
    <message>
        <source>No moves left that help</source>
        <translation>Brak przydatnych ruchów</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nowe rozdanie</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>ReadingKeys</name>
    <message>
        <source>There is no message yet.</source>
        <translation>Nie ma jeszcze żadnego komunikatu.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pauza.</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Practice</source>
        <comment>A round outside the statistics</comment>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Tutor on</source>
        <comment>A mark in the bar: keep it short</comment>
        <translation>Z mentorem</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under the round&apos;s clock</comment>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Under a deal&apos;s number</comment>
        <translation>Rozdanie</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>Under a date</comment>
        <translation>Dzienne</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Kwota</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The sum of all Vegas rounds</comment>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>Cel: czas</translation>
    </message>
    <message>
        <source>Moves to beat</source>
        <translation>Cel: ruchy</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>Under a sum of money</comment>
        <translation>Prognoza</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>Of winning, under a percentage</comment>
        <translation>Szansa</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>Under Yes or No</comment>
        <translation>Do wygrania</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>Dzisiejsze rozdanie czeka.</translation>
    </message>
    <message>
        <source>Today’s deal is in progress.</source>
        <translation>Dzisiejsze rozdanie jest w toku.</translation>
    </message>
    <message>
        <source>Today’s deal is won.</source>
        <translation>Dzisiejsze rozdanie jest wygrane.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}: a mistake</source>
        <translation>Ruch {number}: błąd</translation>
    </message>
    <message>
        <source>Move {number}: a blunder</source>
        <translation>Ruch {number}: poważny błąd</translation>
    </message>
    <message>
        <source>Move {number}: the losing move</source>
        <translation>Ruch {number}: ruch przegrywający</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>Jeszcze %n ruch</numerusform>
            <numerusform>Jeszcze %n ruchy</numerusform>
            <numerusform>Jeszcze %n ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Początek rozdania</translation>
    </message>
    <message>
        <source>After move {number} of {total}</source>
        <translation>Po ruchu {number} z {total}</translation>
    </message>
    <message>
        <source>A peek at the hidden cards</source>
        <translation>Podgląd zakrytych kart</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>Znajdź lepszy ruch i wykonaj go na stole.</translation>
    </message>
    <message>
        <source>Find a way on, and play it on the table.</source>
        <translation>Znajdź sposób, by pójść dalej, i zagraj tak na stole.</translation>
    </message>
    <message>
        <source>That is about as good as the coach’s move.</source>
        <translation>To ruch mniej więcej tak dobry jak ruch trenera.</translation>
    </message>
    <message>
        <source>That is the coach’s move.</source>
        <translation>To ruch trenera.</translation>
    </message>
    <message>
        <source>Right!</source>
        <comment>The player has found a good move</comment>
        <translation>Dobrze!</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Jest lepszy ruch</translation>
    </message>
    <message>
        <source>That is the move that you played.</source>
        <translation>To twój ruch z partii.</translation>
    </message>
    <message>
        <source>It costs {amount}.</source>
        <translation>Ten ruch kosztuje {amount}.</translation>
    </message>
    <message>
        <source>There was a way on</source>
        <translation>Dało się pójść dalej</translation>
    </message>
    <message>
        <source>Move {number}: a costly move</source>
        <translation>Ruch {number}: kosztowny ruch</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>Próba {number}</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Of a move: taken back</comment>
        <translation>Cofnięty</translation>
    </message>
    <message>
        <source>Your move in the round</source>
        <translation>Twój ruch w partii</translation>
    </message>
    <message>
        <source>Stopping here</source>
        <translation>Zakończenie w tym miejscu</translation>
    </message>
    <message>
        <source>You stopped here.</source>
        <translation>Tu przerwano grę.</translation>
    </message>
    <message>
        <source>You moved {move}.</source>
        <translation>Przełożono {move}.</translation>
    </message>
    <message>
        <source>You drew from the stock.</source>
        <translation>Dobrano z talii.</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>Odwrócono stos.</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Skończ tutaj</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Dobierz z talii</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>Odwróć stos</translation>
    </message>
    <message>
        <source>Draw on, then move {move}</source>
        <translation>Dobieraj dalej, potem przełóż {move}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <comment>An order: {move} is a card and its place</comment>
        <translation>Przełóż {move}</translation>
    </message>
    <message>
        <source>Expected money</source>
        <translation>Oczekiwana kwota</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Szansa na wygraną</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>%n punkt procentowy szansy</numerusform>
            <numerusform>%n punkty procentowe szansy</numerusform>
            <numerusform>%n punktów procentowych szansy</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in {moves}</source>
        <translation>Wygrana w {moves:loc}</translation>
    </message>
    <message>
        <source>Lost after {moves}</source>
        <translation>Przegrana po {moves:loc}</translation>
    </message>
    <message>
        <source>Abandoned after {moves}</source>
        <translation>Porzucona po {moves:loc}</translation>
    </message>
    <message>
        <source>{moves} so far</source>
        <translation>Na razie {moves}</translation>
    </message>
    <message>
        <source>The figures go by the cards that you could see.</source>
        <translation>Liczby opierają się na kartach, które było widać.</translation>
    </message>
    <message>
        <source>In this round the habit cost {amount}, small slips included.</source>
        <translation>W tej partii ten nawyk kosztował {amount}, wliczając drobne niedokładności.</translation>
    </message>
    <message>
        <source>The habit that cost most</source>
        <translation>Najkosztowniejszy nawyk</translation>
    </message>
    <message>
        <source>Par, the solver’s shortest win, is {moves}.</source>
        <translation>Par, czyli najkrótsza wygrana solvera, to {moves}.</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>Szczęście miało niewielkie znaczenie.</translation>
    </message>
    <message>
        <source>Luck was with you: the cards that turned up gave {amount}.</source>
        <translation>Szczęście ci sprzyjało: odkryte karty dały {amount}.</translation>
    </message>
    <message>
        <source>Luck was against you: the cards that turned up took {amount}.</source>
        <translation>Szczęście ci nie sprzyjało: odkryte karty zabrały {amount}.</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review: {deal}, {game}</source>
        <translation>Analiza: {deal}, {game}</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Graj od tego miejsca</translation>
    </message>
    <message>
        <source>Opens this table for practice.</source>
        <translation>Otwiera ten układ jako trening.</translation>
    </message>
</context>
<context>
    <name>RoundsDialog</name>
    <message>
        <source>Rounds</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>&amp;Zakończ partię</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translation>Żadna partia nie czeka.</translation>
    </message>
    <message>
        <source>You can bring this round back until your next move.</source>
        <translation>Tę partię możesz przywrócić, dopóki nie wykonasz kolejnego ruchu.</translation>
    </message>
    <message>
        <source>A round waits until you end it.</source>
        <translation>Każda partia czeka, dopóki jej nie zakończysz.</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Przywróć</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Graj dalej</translation>
    </message>
    <message>
        <source>Ended: {round}.</source>
        <translation>Zakończono: {round}.</translation>
    </message>
</context>
<context>
    <name>SecondPress</name>
    <message>
        <source>Press the key again to go ahead.</source>
        <translation>Naciśnij klawisz ponownie, aby kontynuować.</translation>
    </message>
    <message>
        <source>If the coach plays a move, a win won’t count for the daily streak or for records.</source>
        <translation>Jeśli trener wykona ruch, wygrana nie będzie się liczyć do serii dziennej ani do rekordów.</translation>
    </message>
    <message>
        <source>Being shown how is help, so this deal would set no record.</source>
        <translation>Pokaz wygranej to pomoc, więc w tym rozdaniu nie byłoby rekordu.</translation>
    </message>
    <message>
        <source>Asking if you can win is help, so this deal would set no record.</source>
        <translation>Pytanie, czy możesz wygrać, to pomoc, więc w tym rozdaniu nie byłoby rekordu.</translation>
    </message>
    <message>
        <source>Going back to the last winnable move is help, so this deal would set no record.</source>
        <translation>Powrót do wygrywającej pozycji to pomoc, więc w tym rozdaniu nie byłoby rekordu.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>System</source>
        <comment>Light or dark, as the system is</comment>
        <translation>Systemowy</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>A heading: how the game looks</comment>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Rewers</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>Karty czterobarwne</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Duży druk</translation>
    </message>
    <message>
        <source>Stock and foundations at the sides</source>
        <translation>Talia i bazy po bokach</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Dla leworęcznych</translation>
    </message>
    <message>
        <source>Plays it</source>
        <translation>Zagrywa ją</translation>
    </message>
    <message>
        <source>Selects it</source>
        <translation>Zaznacza ją</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Zwykła</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybka</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>No animation</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A heading over some settings</comment>
        <translation>Rozgrywka</translation>
    </message>
    <message>
        <source>A click on a card</source>
        <translation>Kliknięcie karty</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animacja</translation>
    </message>
    <message>
        <source>Send safe cards home automatically</source>
        <translation>Automatycznie odkładaj bezpieczne karty</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Dźwięk</translation>
    </message>
    <message>
        <source>Either of these two helps every round, so no win sets a record.</source>
        <translation>Każda z dwóch ostatnich opcji to pomoc w każdej partii, więc żadna wygrana nie ustanowi rekordu.</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>Zawsze pokazuj</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Zegar</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>The money, in Vegas</source>
        <translation>Kwotę w Vegas</translation>
    </message>
    <message>
        <source>Whether I can still win</source>
        <translation>Czy mogę jeszcze wygrać</translation>
    </message>
    <message>
        <source>My chance of winning</source>
        <translation>Moją szansę na wygraną</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>W schowku nie ma tekstu.</translation>
    </message>
    <message>
        <source>Copied the link to this deal.</source>
        <translation>Skopiowano link do tego rozdania.</translation>
    </message>
    <message>
        <source>A link holds up to 10,000 moves, and this round has more.</source>
        <translation>Link mieści do 10&#xa0;000 ruchów, a ta partia ma ich więcej.</translation>
    </message>
    <message>
        <source>Copied the link to this position.</source>
        <translation>Skopiowano link do tej pozycji.</translation>
    </message>
    <message>
        <source>Copied this table as text, hidden cards and all.</source>
        <translation>Skopiowano układ jako tekst, razem z zakrytymi kartami.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Skopiowano wyzwanie, możesz je wysłać znajomym.</translation>
    </message>
    <message>
        <source>Copied your result to paste to a friend.</source>
        <translation>Skopiowano wynik, możesz go wysłać znajomym.</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Notes on the round</source>
        <translation>Uwagi do partii</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>Ocenianie ruchów</translation>
    </message>
    <message>
        <source>Judging the moves…</source>
        <translation>Ocenianie ruchów…</translation>
    </message>
    <message>
        <source>&amp;Judge the moves</source>
        <translation>&amp;Oceń ruchy</translation>
    </message>
    <message>
        <source>That counts as help: from then on, no win of this deal sets a record.</source>
        <translation>To liczy się jako pomoc: od tej chwili żadna wygrana w tym rozdaniu nie ustanowi rekordu.</translation>
    </message>
    <message>
        <source>There were too few choices to judge your play.</source>
        <translation>Było za mało wyborów, by ocenić twoją grę.</translation>
    </message>
    <message>
        <source>No move was a mistake, and there is still a way on.</source>
        <translation>Żaden ruch nie był błędem i wciąż da się pójść dalej.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Partia bez błędów.</translation>
    </message>
    <message>
        <source>No one move was a mistake, but small slips added up.</source>
        <translation>Żaden ruch nie był błędem, ale drobne niedokładności się zsumowały.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Nie udało się dokończyć analizy.</translation>
    </message>
</context>
<context>
    <name>SittingDialog</name>
    <message>
        <source>The puzzle</source>
        <translation>Zadanie</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <comment>The puzzle’s answer</comment>
        <translation>&amp;Pokaż</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>Zadanie {number} z {total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The puzzles</comment>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Następne zadanie</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Odtwórz rozwiązanie</translation>
    </message>
    <message>
        <source>This puzzle could not be marked.</source>
        <translation>Nie udało się ocenić tego zadania.</translation>
    </message>
</context>
<context>
    <name>SkillChart</name>
    <message>
        <source>Chart of skill over time: {first} on {day}, and {last} now</source>
        <translation>Wykres poziomu gry w czasie: {first} w dniu {day}, teraz {last}</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Skill</source>
        <translation>Poziom gry</translation>
    </message>
    <message>
        <source>Between {low} and {high}, where the coach is 100.</source>
        <translation>Od {low} do {high}; trener ma 100.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>Na podstawie %Ln wyboru w {rounds}.</numerusform>
            <numerusform>Na podstawie %Ln wyborów w {rounds}.</numerusform>
            <numerusform>Na podstawie %Ln wyborów w {rounds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>%Ln ostatniej partii</numerusform>
            <numerusform>%Ln ostatnich partiach</numerusform>
            <numerusform>%Ln ostatnich partiach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>Trwa analiza jeszcze %Ln partii…</numerusform>
            <numerusform>Trwa analiza jeszcze %Ln partii…</numerusform>
            <numerusform>Trwa analiza jeszcze %Ln partii…</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few choices to tell yet: {count} of the {least} that it takes.</source>
        <translation>Na razie za mało wyborów, by to ocenić: {count} z wymaganych {least}.</translation>
    </message>
    <message>
        <source>Each round is compared with the coach’s play when it ends. Moves that you had help with don’t count, nor do rounds from earlier releases.</source>
        <translation>Każda partia jest po zakończeniu porównywana z grą trenera. Nie liczą się ruchy wykonane z pomocą ani partie z wcześniejszych wersji.</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>No round of this game has ended yet. Each one will be listed here.</source>
        <translation>Żadna partia tej gry jeszcze się nie skończyła. Każda pojawi się tutaj.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Eksportuj CSV…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importuj…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Wyzeruj…</translation>
    </message>
    <message>
        <source>&amp;Undo reset</source>
        <translation>&amp;Cofnij zerowanie</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>A verb: judge a round’s moves</comment>
        <translation>&amp;Analizuj</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <comment>Replay a round’s moves</comment>
        <translation>&amp;Obejrzyj</translation>
    </message>
    <message>
        <source>&amp;Play this deal again</source>
        <translation>&amp;Zagraj ponownie</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Kopiuj wyzwanie</translation>
    </message>
    <message>
        <source>Judges each move. That counts as help with this deal.</source>
        <translation>Ocenia każdy ruch. To liczy się jako pomoc w tym rozdaniu.</translation>
    </message>
    <message>
        <source>Merges another data file, or a backup, into this one.</source>
        <translation>Scala inny plik danych lub kopię zapasową z obecnym plikiem.</translation>
    </message>
    <message>
        <source>Steps through the moves, with no judgements.</source>
        <translation>Pokazuje kolejne ruchy, bez ocen.</translation>
    </message>
    <message>
        <source>The moves of this round are damaged, so it can’t be shown.</source>
        <translation>Zapis ruchów tej partii jest uszkodzony, więc nie można jej pokazać.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Skopiowano wyzwanie, możesz je wysłać znajomym.</translation>
    </message>
    <message>
        <source>CSV files with semicolons (*.csv)</source>
        <extracomment>What Excel expects where the decimal mark is a comma.</extracomment>
        <translation>Pliki CSV ze średnikami (*.csv)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Eksportuj CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Pliki CSV (*.csv)</translation>
    </message>
    <message>
        <source>Klondike data files (*.sqlite)</source>
        <translation>Pliki danych Klondike (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>Wyeksportowano %n partię do {file}</numerusform>
            <numerusform>Wyeksportowano %n partie do {file}</numerusform>
            <numerusform>Wyeksportowano %n partii do {file}</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write {file}: {reason}</source>
        <translation>Nie udało się zapisać {file}: {reason}</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its daily calendar.</source>
        <translation>To usunie jej wyniki, historię i kalendarz rozdań dnia.</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its bank.</source>
        <translation>To usunie jej wyniki, historię i saldo.</translation>
    </message>
    <message>
        <source>This clears its figures and its history.</source>
        <translation>To usunie jej wyniki i historię.</translation>
    </message>
    <message>
        <source>You can undo that, and unfinished rounds stay as they are.</source>
        <translation>Można to cofnąć, a niedokończone partie się nie zmienią.</translation>
    </message>
    <message>
        <source>The reset was not undone: {reason}</source>
        <translation>Nie cofnięto zerowania: {reason}</translation>
    </message>
    <message>
        <source>The reset is undone.</source>
        <translation>Cofnięto zerowanie.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{game}”?</source>
        <translation>Wyzerować statystyki gry „{game}”?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Wyzeruj</translation>
    </message>
    <message>
        <source>Nothing was reset: {reason}</source>
        <translation>Niczego nie wyzerowano: {reason}</translation>
    </message>
    <message>
        <source>The statistics of this game are reset.</source>
        <translation>Wyzerowano statystyki tej gry.</translation>
    </message>
</context>
<context>
    <name>StockStrip</name>
    <message>
        <source>The stock cards that you have seen. Drawing reaches the lit ones.</source>
        <translation>Widziane już karty talii. Do podświetlonych dotrzesz, dobierając.</translation>
    </message>
    <message>
        <source>no card that you have seen</source>
        <comment>What drawing reaches</comment>
        <translation>żadna z widzianych kart</translation>
    </message>
    <message>
        <source>Stock strip. Drawing reaches: {cards}.</source>
        <translation>Pasek talii. W zasięgu dobierania: {cards}.</translation>
    </message>
    <message>
        <source>Once {card:the} is taken: {cards}.</source>
        <translation>Po wzięciu {card:gen}: {cards}.</translation>
    </message>
    <message>
        <source>In order: {cards}.</source>
        <translation>Po kolei: {cards}.</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Costly moves</source>
        <translation>Kosztowne ruchy</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Ruch {number}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>It cost {amount}.</source>
        <translation>Kosztowało to {amount}.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Win rate</source>
        <translation>Skuteczność</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>How many rounds</comment>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Obecna seria</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>Personal bests</comment>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The play money won or lost</comment>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Rekord punktów</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>How many rounds</comment>
        <translation>Rozegrane</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Wygrane bez pomocy</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>How many rounds</comment>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>First try</source>
        <comment>The share of rounds won at the first try</comment>
        <translation>Za 1. razem</translation>
    </message>
    <message>
        <source>Won with no help, Restart or Undo, the first time that you played the deal.</source>
        <translation>Wygrane za pierwszym podejściem do rozdania, bez pomocy, zaczynania od początku i cofania.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>How many rounds</comment>
        <translation>Porzucone</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>How many rounds</comment>
        <translation>Czekające</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Najdłuższa seria</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Najmniej ruchów</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Średnio na wygraną</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Łączny czas</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Według trudności</translation>
    </message>
    <message>
        <source>Only deals that name their difficulty count here.</source>
        <translation>Liczą się tu tylko rozdania z podaną trudnością.</translation>
    </message>
    <message>
        <source>{rate}, {won} of {rounds}</source>
        <comment>Rounds won, of those ended</comment>
        <translation>{rate}, {won} z {rounds}</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>Green</source>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Grafitowy</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Kratka</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Promienie</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Fale</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The player’s own picture</comment>
        <translation>Własny</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Wybierz obraz…</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Picture of the table</source>
        <translation>Obraz stołu</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Stół do gry</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>New record</source>
        <translation>Nowy rekord</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>Przejście {number} z {passes}</translation>
    </message>
    <message>
        <source>You have met this table before, in other suits and columns.</source>
        <translation>Ten układ już znasz, tylko w innych kolorach i kolumnach.</translation>
    </message>
    <message>
        <source>This is from your own round of deal {number}.</source>
        <translation>To pozycja z twojej partii w rozdaniu {number}.</translation>
    </message>
    <message>
        <source>Play on until a new card would show. Drawing may be the best move.</source>
        <translation>Graj do chwili, gdy miałaby się pokazać nowa karta. Najlepszym ruchem może być dobranie.</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>Co zagrasz?</translation>
    </message>
    <message>
        <source>Those moves go round in circles.</source>
        <translation>Te ruchy prowadzą w kółko.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Rozwiązanie</translation>
    </message>
    <message>
        <source>The tempting move</source>
        <translation>Kuszący ruch</translation>
    </message>
    <message>
        <source>Right at the first try: {solved} of {total}.</source>
        <translation>Dobrze za pierwszym razem: {solved} z {total}.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>%n zadanie wróci następnego dnia.</numerusform>
            <numerusform>%n zadania wrócą następnego dnia.</numerusform>
            <numerusform>%n zadań wróci następnego dnia.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep in mind</source>
        <translation>Do zapamiętania</translation>
    </message>
    <message>
        <source>That was the last puzzle</source>
        <translation>To było ostatnie zadanie</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train</source>
        <comment>A verb: practise</comment>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>&amp;Solve five puzzles</source>
        <translation>&amp;Rozwiąż pięć zadań</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>One habit each. Those that win most rounds come first.</source>
        <translation>Każda to jeden nawyk. Najpierw te, które dają najwięcej wygranych.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Your habit to work on</source>
        <translation>Twój nawyk do poprawy</translation>
    </message>
    <message>
        <source>A new deal, with help, while your round waits. The tutor holds a costly move, says why, and lets you take it back.</source>
        <translation>Nowe rozdanie, z pomocą, a twoja partia czeka. Mentor wstrzymuje kosztowny ruch, mówi dlaczego i pozwala go cofnąć.</translation>
    </message>
    <message>
        <source>&amp;Play with the tutor</source>
        <translation>&amp;Graj z mentorem</translation>
    </message>
    <message>
        <source>The tutor</source>
        <translation>Mentor</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>%n zadanie będzie z twoich partii.</numerusform>
            <numerusform>%n zadania będą z twoich partii.</numerusform>
            <numerusform>%n zadań będzie z twoich partii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>%n zadanie wróci do ponownej próby.</numerusform>
            <numerusform>%n zadania wrócą do ponownej próby.</numerusform>
            <numerusform>%n zadań wróci do ponownej próby.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move where a worse one tempts.</source>
        <translation>Znajdź najlepszy ruch tam, gdzie kusi gorszy.</translation>
    </message>
    <message>
        <source>Seeing one of your own counts as a review of its deal.</source>
        <translation>Obejrzenie zadania z własnej partii liczy się jako analiza tego rozdania.</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles too, once their rounds have ended.</source>
        <translation>Twoje błędy też stają się zadaniami, gdy partia się zakończy.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the deal</source>
        <translation>Na początek</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Na koniec</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>Odtwórz ruchy</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>Take it back</source>
        <translation>Cofnij ruch</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Na pewno?</translation>
    </message>
    <message>
        <source>Moving {move} would cost about {amount}.</source>
        <translation>Jeśli przełożysz {move}, stracisz mniej więcej {amount}.</translation>
    </message>
    <message>
        <source>Drawing would cost about {amount}.</source>
        <translation>Dobranie kosztowałoby mniej więcej {amount}.</translation>
    </message>
    <message>
        <source>Turning the waste over would cost about {amount}.</source>
        <translation>Odwrócenie stosu kosztowałoby mniej więcej {amount}.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Cofnięto.</translation>
    </message>
    <message>
        <source>The tutor is off.</source>
        <translation>Mentor jest wyłączony.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Something went wrong inside Klondike. Your round is saved.</source>
        <translation>W grze Klondike wystąpił błąd. Twoja partia jest zapisana.</translation>
    </message>
    <message>
        <source>Something went wrong inside Klondike.</source>
        <translation>W grze Klondike wystąpił błąd.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Szczegóły są w pliku {path}</translation>
    </message>
    <message>
        <source>Saving works again, and has caught up</source>
        <translation>Zapis znów działa, zaległości nadrobione</translation>
    </message>
    <message>
        <source>Not saving: {path} is from a newer Klondike.</source>
        <translation>Brak zapisu: {path} pochodzi z nowszej wersji Klondike.</translation>
    </message>
    <message>
        <source>Not saving for now: {path} can’t be written to.</source>
        <translation>Chwilowo brak zapisu: nie można pisać do {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: the disk is full.</source>
        <translation>Chwilowo brak zapisu: dysk jest pełny.</translation>
    </message>
    <message>
        <source>Not saving for now: another program has locked {path}.</source>
        <translation>Chwilowo brak zapisu: inny program zablokował {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: {detail} ({path}).</source>
        <translation>Chwilowo brak zapisu: {detail} ({path}).</translation>
    </message>
    <message>
        <source>You can play on, but quitting now would lose those moves.</source>
        <translation>Możesz grać dalej, ale jeśli teraz wyjdziesz, te ruchy przepadną.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, so the latest backup is in use.</source>
        <translation>Zapisane gry zniknęły, więc użyto ostatniej kopii zapasowej.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, and there was no good backup.</source>
        <translation>Zapisane gry zniknęły i nie było dobrej kopii zapasowej.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the latest backup is in use and the damaged file is kept as {path}</source>
        <translation>Zapisane gry były uszkodzone, więc użyto ostatniej kopii zapasowej. Uszkodzony plik zachowano jako {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no good backup, so they start afresh and the damaged file is kept as {path}</source>
        <translation>Zapisane gry były uszkodzone i nie było dobrej kopii zapasowej, więc zapis zaczyna się od nowa. Uszkodzony plik zachowano jako {path}</translation>
    </message>
    <message>
        <source>One saved round could not be read, and is set aside in {path}</source>
        <translation>Jednej zapisanej partii nie udało się odczytać. Odłożono ją do {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been mended. The damaged file is kept as {path}</source>
        <translation>Zapisane gry były uszkodzone i zostały naprawione. Uszkodzony plik zachowano jako {path}</translation>
    </message>
    <message>
        <source>The setting “{name}” could not be read, and is back to its default.</source>
        <translation>Nie udało się odczytać ustawienia „{name}”, więc przywrócono wartość domyślną.</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message>
        <source>Move {move}.</source>
        <translation>Przełóż {move}.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Dobierz z talii.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Odwróć stos.</translation>
    </message>
    <message>
        <source>Peeking at the hidden cards. {advice}</source>
        <translation>Podglądam zakryte karty. {advice}</translation>
    </message>
    <message>
        <source>Next best. {advice}</source>
        <translation>Następna możliwość. {advice}</translation>
    </message>
    <message>
        <source>The cards that you have seen show that this round can’t be won.</source>
        <translation>Z widzianych już kart wynika, że tej partii nie da się wygrać.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Przełożono {move}.</translation>
    </message>
    <message>
        <source>Drew from the stock.</source>
        <translation>Dobrano z talii.</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Odwrócono stos.</translation>
    </message>
    <message>
        <source>Yes: this round can still be won.</source>
        <translation>Tak, tę partię wciąż można wygrać.</translation>
    </message>
    <message>
        <source>No: this round can no longer be won.</source>
        <translation>Nie, tej partii nie można już wygrać.</translation>
    </message>
    <message>
        <source>The solver could not tell if this round can be won.</source>
        <translation>Solver nie ustalił, czy tę partię można wygrać.</translation>
    </message>
    <message>
        <source>This deal could never be won. No move of yours lost it.</source>
        <translation>Tego rozdania od początku nie dało się wygrać. To nie wina twoich ruchów.</translation>
    </message>
    <message>
        <source>The coach’s files are missing or damaged, so it can give no hints or reviews. Installing the game again will mend that.</source>
        <translation>Brakuje plików trenera lub są uszkodzone, więc nie może podpowiadać ani analizować. Ponowna instalacja gry to naprawi.</translation>
    </message>
    <message>
        <source>Move {number}, or a later one, lost the round.</source>
        <translation>O przegranej przesądził ruch {number} lub późniejszy.</translation>
    </message>
    <message>
        <source>Move {number} lost the round: {move}.</source>
        <translation>O przegranej przesądził ruch {number}, którym przełożono {move}.</translation>
    </message>
    <message>
        <source>Move {number}, a draw, lost the round.</source>
        <translation>O przegranej przesądził ruch {number}: dobranie.</translation>
    </message>
    <message>
        <source>Bad luck: you could not have known.</source>
        <translation>Pech: nie dało się tego przewidzieć.</translation>
    </message>
    <message>
        <source>To keep the win, draw.</source>
        <translation>Aby nadal móc wygrać, dobierz z talii.</translation>
    </message>
    <message>
        <source>To keep the win, draw on and then move {move}.</source>
        <translation>Aby nadal móc wygrać, dobieraj dalej, a potem przełóż {move}.</translation>
    </message>
    <message>
        <source>To keep the win, move {move}.</source>
        <translation>Aby nadal móc wygrać, przełóż {move}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>trefl</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>karo</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>kier</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pik</translation>
    </message>
    <message>
        <source>ace of {suit}|the: the ace of {suit}</source>
        <extracomment>The plain name, then labelled forms. A sentence asks for one as {card:the}, or with a capital as {card:The}. Add whichever your language needs, such as &quot;acc&quot;.</extracomment>
        <translation>as {suit}|nom: as {suit}|acc: asa {suit}|gen: asa {suit}|ins: asem {suit}|loc: asie {suit}</translation>
    </message>
    <message>
        <source>2 of {suit}|the: the 2 of {suit}</source>
        <translation>dwójka {suit}|nom: dwójka {suit}|acc: dwójkę {suit}|gen: dwójki {suit}|ins: dwójką {suit}|loc: dwójce {suit}</translation>
    </message>
    <message>
        <source>3 of {suit}|the: the 3 of {suit}</source>
        <translation>trójka {suit}|nom: trójka {suit}|acc: trójkę {suit}|gen: trójki {suit}|ins: trójką {suit}|loc: trójce {suit}</translation>
    </message>
    <message>
        <source>4 of {suit}|the: the 4 of {suit}</source>
        <translation>czwórka {suit}|nom: czwórka {suit}|acc: czwórkę {suit}|gen: czwórki {suit}|ins: czwórką {suit}|loc: czwórce {suit}</translation>
    </message>
    <message>
        <source>5 of {suit}|the: the 5 of {suit}</source>
        <translation>piątka {suit}|nom: piątka {suit}|acc: piątkę {suit}|gen: piątki {suit}|ins: piątką {suit}|loc: piątce {suit}</translation>
    </message>
    <message>
        <source>6 of {suit}|the: the 6 of {suit}</source>
        <translation>szóstka {suit}|nom: szóstka {suit}|acc: szóstkę {suit}|gen: szóstki {suit}|ins: szóstką {suit}|loc: szóstce {suit}</translation>
    </message>
    <message>
        <source>7 of {suit}|the: the 7 of {suit}</source>
        <translation>siódemka {suit}|nom: siódemka {suit}|acc: siódemkę {suit}|gen: siódemki {suit}|ins: siódemką {suit}|loc: siódemce {suit}</translation>
    </message>
    <message>
        <source>8 of {suit}|the: the 8 of {suit}</source>
        <translation>ósemka {suit}|nom: ósemka {suit}|acc: ósemkę {suit}|gen: ósemki {suit}|ins: ósemką {suit}|loc: ósemce {suit}</translation>
    </message>
    <message>
        <source>9 of {suit}|the: the 9 of {suit}</source>
        <translation>dziewiątka {suit}|nom: dziewiątka {suit}|acc: dziewiątkę {suit}|gen: dziewiątki {suit}|ins: dziewiątką {suit}|loc: dziewiątce {suit}</translation>
    </message>
    <message>
        <source>10 of {suit}|the: the 10 of {suit}</source>
        <translation>dziesiątka {suit}|nom: dziesiątka {suit}|acc: dziesiątkę {suit}|gen: dziesiątki {suit}|ins: dziesiątką {suit}|loc: dziesiątce {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}|the: the jack of {suit}</source>
        <translation>walet {suit}|nom: walet {suit}|acc: waleta {suit}|gen: waleta {suit}|ins: waletem {suit}|loc: walecie {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}|the: the queen of {suit}</source>
        <translation>dama {suit}|nom: dama {suit}|acc: damę {suit}|gen: damy {suit}|ins: damą {suit}|loc: damie {suit}</translation>
    </message>
    <message>
        <source>king of {suit}|the: the king of {suit}</source>
        <translation>król {suit}|nom: król {suit}|acc: króla {suit}|gen: króla {suit}|ins: królem {suit}|loc: królu {suit}</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>none</source>
        <translation>brak</translation>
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
        <translation>Ruch bez przejrzenia talii</translation>
    </message>
    <message>
        <source>Look through the stock before you choose: it comes round again.</source>
        <translation>Przejrzyj talię, zanim wybierzesz: te karty jeszcze wrócą.</translation>
    </message>
    <message>
        <source>Building with no plan</source>
        <translation>Układanie bez planu</translation>
    </message>
    <message>
        <source>While you have a plan, take only the waste cards that it needs.</source>
        <translation>Dopóki masz plan, bierz ze stosu tylko karty, których on wymaga.</translation>
    </message>
    <message>
        <source>Shifting the stock</source>
        <translation>Przesuwanie talii</translation>
    </message>
    <message>
        <source>Before you take or leave a card, see which will come up after it.</source>
        <translation>Zanim weźmiesz lub zostawisz kartę, sprawdź, które wyjdą po niej.</translation>
    </message>
    <message>
        <source>The wrong card for a place</source>
        <translation>Nie ta karta na to miejsce</translation>
    </message>
    <message>
        <source>When two cards want one place, give it to the one that frees more.</source>
        <translation>Gdy dwie karty pasują w jedno miejsce, wybierz tę, która więcej uwolni.</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translation>Nie ten król</translation>
    </message>
    <message>
        <source>Keep an empty column for the king that frees the most cards.</source>
        <translation>Zachowaj pustą kolumnę dla króla, który uwolni najwięcej kart.</translation>
    </message>
    <message>
        <source>Going home too soon</source>
        <translation>Za wcześnie na bazę</translation>
    </message>
    <message>
        <source>Send low cards home, but keep higher ones for others to lie on.</source>
        <translation>Niskie karty odkładaj na bazę, a wyższe zostawiaj, by kłaść na nich inne.</translation>
    </message>
    <message>
        <source>Missing a move</source>
        <translation>Przeoczony ruch</translation>
    </message>
    <message>
        <source>Before you draw, look for a way to turn up a card, even a long one.</source>
        <translation>Zanim dobierzesz, poszukaj sposobu na odkrycie karty, choćby długiego.</translation>
    </message>
    <message>
        <source>Giving up too soon</source>
        <translation>Zbyt wczesna rezygnacja</translation>
    </message>
    <message>
        <source>Before you give up, try every card, then splitting a run or bringing a card down.</source>
        <translation>Zanim się poddasz, sprawdź każdą kartę, a potem spróbuj rozdzielić sekwens lub zdjąć kartę z bazy.</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Przejdź do lekcji</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>This installs Klondike {version} for you and adds it to the Start menu.</source>
        <translation>Klondike {version} zostanie zainstalowany na twoim koncie i dodany do menu Start.</translation>
    </message>
    <message>
        <source>If you have played before, your games and statistics are kept.</source>
        <translation>Twoje dotychczasowe gry i statystyki zostaną zachowane.</translation>
    </message>
    <message>
        <source>Play Klondike</source>
        <translation>Zagraj w Klondike</translation>
    </message>
    <message>
        <source>Klondike will be removed. Your games and statistics are kept.</source>
        <translation>Klondike zostanie usunięty. Twoje gry i statystyki zostaną zachowane.</translation>
    </message>
    <message>
        <source>Klondike needs Windows 10, version 1809, or later.</source>
        <translation>Klondike wymaga systemu Windows 10 w wersji 1809 lub nowszego.</translation>
    </message>
    <message>
        <source>Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11.</source>
        <translation>Klondike wymaga 64-bitowego systemu Windows, a na procesorze Arm systemu Windows 11.</translation>
    </message>
    <message>
        <source>Klondike is running. Close it, then choose Retry.</source>
        <extracomment>Retry is the button as Windows names it.</extracomment>
        <translation>Klondike jest uruchomiony. Zamknij go i wybierz „Ponów próbę”.</translation>
    </message>
    <message>
        <source>Klondike is still running.</source>
        <translation>Klondike nadal jest uruchomiony.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Build only for a plan</source>
        <translation>Układaj tylko według planu</translation>
    </message>
    <message>
        <source>You win by turning up the face-down cards. A “waiting” card lies right on one, and a “plan” is up to four moves that get it off. While you have a plan, draw past cards that it doesn’t need: each uses up a place.</source>
        <translation>Wygrywasz, odkrywając zakryte karty. Karta „czekająca” leży tuż na zakrytej, a „plan” to najwyżej cztery ruchy, które ją stamtąd zdejmują. Dopóki masz plan, pomijaj przy dobieraniu karty, których on nie wymaga: każda zajmuje miejsce.</translation>
    </message>
    <message>
        <source>With no plan, make one “spare move” and look again: play a stock card, send a card home to its foundation, or empty a column.</source>
        <translation>Gdy nie masz planu, zrób jeden „ruch zapasowy” i rozejrzyj się znowu: zagraj kartę z talii, odłóż kartę na bazę albo opróżnij kolumnę.</translation>
    </message>
    <message>
        <source>Best is to put a card on a column where it could one day lead down to a waiting card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play the highest.</source>
        <translation>Najlepiej położyć kartę w kolumnie tam, gdzie może kiedyś poprowadzić w dół do karty czekającej, tak jak czarna 9 prowadzi do czerwonej 6. Drugi wybór to karta na bazę. Z równorzędnych zagraj najwyższą.</translation>
    </message>
    <message>
        <source>You draw past cards that fit, so a round takes more passes. In Three passes and Vegas, take what plays in the last pass: it won’t come again.</source>
        <translation>Pomijasz pasujące karty, więc partia wymaga więcej przejść. W grach Trzy przejścia i Vegas bierz w ostatnim przejściu wszystko, co pasuje: te karty już nie wrócą.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} pasuje, ale niczego nie odkrywa. Dobieraj dalej: {first} da miejsce dla {last:gen}.</translation>
    </message>
    <message>
        <source>Find a plan</source>
        <translation>Znajdź plan</translation>
    </message>
    <message>
        <source>Pick a waiting card, one right on top of a face-down card, and work backwards. Can it go home, or onto another column? If not, what does it need, and can you fetch that from the stock or uncover it?</source>
        <translation>Wybierz kartę czekającą, czyli leżącą tuż na zakrytej, i rozumuj od końca. Czy może trafić na bazę albo do innej kolumny? Jeśli nie, to czego potrzebuje i czy da się to wziąć z talii lub odsłonić?</translation>
    </message>
    <message>
        <source>A plan has up to four card moves, of any kind, counting the last. Draws don’t count, even if the stock must go round. Find the shortest plans for each column, choose one, and play it through.</source>
        <translation>Plan ma najwyżej cztery dowolne ruchy kartami, wliczając ostatni. Dobieranie się nie liczy, nawet gdy trzeba przejść talię od nowa. Znajdź najkrótsze plany dla każdej kolumny, wybierz jeden i rozegraj go do końca.</translation>
    </message>
    <message>
        <source>Then start again, always in this order: low cards home, a plan, and only with no plan a spare move.</source>
        <translation>Potem zacznij od nowa, zawsze w tej kolejności: niskie karty na bazę, plan, a tylko bez planu ruch zapasowy.</translation>
    </message>
    <message>
        <source>Planning takes time on the clock.</source>
        <translation>Planowanie zabiera czas na zegarze.</translation>
    </message>
    <message>
        <source>{last:The} has nowhere to go. But {first:the} and then {second:the}, both from the stock, make it a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{last:Nom} nigdzie nie pasuje. Ale {first}, a potem {second}, obie karty z talii, dadzą potrzebne miejsce.</translation>
    </message>
    <message>
        <source>Try two tricks before you stop</source>
        <translation>Dwie sztuczki, zanim się poddasz</translation>
    </message>
    <message>
        <source>Split a run: move part of it to another column, so that the card it lay on can go home.</source>
        <translation>Rozdziel sekwens: przełóż jego część do innej kolumny, aby karta, na której leżała, mogła trafić na bazę.</translation>
    </message>
    <message>
        <source>Bring a card down: take the top card of a foundation back to a column, to hold a card that is in your way.</source>
        <translation>Zdejmij kartę z bazy: przełóż wierzchnią kartę bazy z powrotem do kolumny, aby położyć na niej kartę, która ci zawadza.</translation>
    </message>
    <message>
        <source>Either trick can be a step in any plan. With no plan and no spare move, use them to find the shortest way, in up to four moves, to play a stock card, get one more card home than you had, or empty a column. Don’t give up while there is one.</source>
        <translation>Każda z tych sztuczek może być krokiem dowolnego planu. Gdy nie masz planu ani ruchu zapasowego, znajdź z ich pomocą najkrótszy sposób, by w najwyżej czterech ruchach zagrać kartę z talii, mieć na bazach o jedną kartę więcej niż dotąd albo opróżnić kolumnę. Nie poddawaj się, dopóki taki sposób istnieje.</translation>
    </message>
    <message>
        <source>Bringing a card down costs 15 points of score.</source>
        <translation>Zdjęcie karty z bazy kosztuje 15 punktów.</translation>
    </message>
    <message>
        <source>It looks like the end. But bring {first:the} down from its foundation, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>Wygląda to na koniec. Ale zdejmij {first:acc} z bazy, a znajdzie się miejsce dla {last:gen}.</translation>
    </message>
    <message>
        <source>Choose between plans</source>
        <translation>Wybieraj między planami</translation>
    </message>
    <message>
        <source>Twins are the two cards of one rank and colour, such as the black 7s. They want the same places. So it is a risk to move a card onto a column while you haven’t seen its twin, which may turn up and find its place gone.</source>
        <translation>Bliźniaki to dwie karty tej samej wartości i barwy, na przykład czarne siódemki. Pasują w te same miejsca. Dlatego położenie karty w kolumnie, zanim zobaczysz jej bliźniaka, to ryzyko: może się on odkryć i zastać swoje miejsce zajęte.</translation>
    </message>
    <message>
        <source>Count each plan’s risks, leaving out its last move, and choose the plan with the fewest. Of equals, dig in the column with the most face-down cards. Only after that, prefer the shorter plan.</source>
        <translation>Policz takie ryzykowne ruchy w każdym planie, pomijając jego ostatni ruch, i wybierz plan, który ma ich najmniej. Z równorzędnych wybierz ten dla kolumny z największą liczbą zakrytych kart. Dopiero potem kieruj się tym, który plan jest krótszy.</translation>
    </message>
    <message>
        <source>When either twin would do, build the one whose foundation is lower. The other may go home sooner.</source>
        <translation>Gdy nadają się oba bliźniaki, dołóż tego, którego baza jest niższa. Drugi być może wcześniej trafi na bazę.</translation>
    </message>
    <message>
        <source>The best plan is often not the quickest, so this adds moves.</source>
        <translation>Najlepszy plan często nie jest najszybszy, więc przybywa ruchów.</translation>
    </message>
    <message>
        <source>{tempting:The} and {last:the} want the same place. Give it to {last:the}, which covers more face-down cards.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} i {last} pasują w to samo miejsce. Wybierz {last:acc}: pod tą kartą jest więcej zakrytych.</translation>
    </message>
    <message>
        <source>Count in threes</source>
        <translation>Licz trójkami</translation>
    </message>
    <message>
        <source>In draw 3, only every third card comes up, and the last. Taking one shifts all those after it, so a plan may take a card just to bring up another.</source>
        <translation>Przy dobieraniu po 3 wychodzi tylko co trzecia karta oraz ostatnia. Wzięcie jednej przesuwa wszystkie następne, więc w planie można wziąć kartę tylko po to, by wyszła inna.</translation>
    </message>
    <message>
        <source>Before a spare move, picture the next pass from its start. How many of the cards that come up could go home or onto a column? Make the move that leaves the most. Of equals, take the stock card nearest the end. This comes before all other advice on spare moves.</source>
        <translation>Przed ruchem zapasowym wyobraź sobie następne przejście od początku. Ile z kart, które wyjdą, mogłoby trafić na bazę lub do kolumny? Zrób ruch, po którym będzie ich najwięcej. Z równorzędnych weź kartę najbliższą końca talii. Ta rada ma pierwszeństwo przed wszystkimi innymi o ruchach zapasowych.</translation>
    </message>
    <message>
        <source>The same count decides between plans of equal risk, depth and length.</source>
        <translation>Ten sam rachunek rozstrzyga między planami o równym ryzyku, głębokości i długości.</translation>
    </message>
    <message>
        <source>Counting takes time, though the stock strip helps. From the third time that you turn the waste over, each costs 20 points of score.</source>
        <translation>Liczenie zabiera czas, choć pomaga w nim pasek talii. Od trzeciego razu każde odwrócenie stosu kosztuje 20 punktów.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but take {first:the} instead. That shifts the stock so that {second:the} comes up, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} pasuje, ale weź zamiast tego {first:acc}. Talia przesunie się tak, że wyjdzie {second} i znajdzie się miejsce dla {last:gen}.</translation>
    </message>
    <message>
        <source>Don’t rush to make or fill a space</source>
        <translation>Nie spiesz się z pustą kolumną</translation>
    </message>
    <message>
        <source>Only a king can fill an empty column. Emptying one early gains nothing, and leaves you one place fewer to build on. Filling it early may shut out the king that you need.</source>
        <translation>Pustą kolumnę może zająć tylko król. Wczesne jej opróżnienie nic nie daje, a zabiera jedno miejsce do układania. Wczesne zajęcie może zablokować króla, którego potrzebujesz.</translation>
    </message>
    <message>
        <source>So while you have a plan, make or fill a space only as one of its steps. The plan then picks your king: a red king takes a black queen, then a red jack.</source>
        <translation>Dopóki więc masz plan, opróżniaj lub zajmuj kolumnę tylko jako jeden z jego kroków. Wtedy to plan wybiera króla: na czerwonego króla kładzie się czarną damę, a potem czerwonego waleta.</translation>
    </message>
    <message>
        <source>With no plan, either can be your spare move. But a king is the last choice there, unless it could one day lead down to a waiting card.</source>
        <translation>Bez planu jedno i drugie może być ruchem zapasowym. Król jest jednak wtedy ostatnim wyborem, chyba że może kiedyś poprowadzić w dół do karty czekającej.</translation>
    </message>
    <message>
        <source>Nothing but patience: a column may stand empty for a while.</source>
        <translation>Tylko cierpliwość: kolumna może przez jakiś czas stać pusta.</translation>
    </message>
    <message>
        <source>{tempting:The} could have the only space. Keep it for {first:the}, which gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} może zająć jedyną pustą kolumnę. Zachowaj ją dla {first:gen}, co da miejsce dla {last:gen}.</translation>
    </message>
    <message>
        <source>Send only low cards home at once</source>
        <translation>Od razu odkładaj tylko niskie karty</translation>
    </message>
    <message>
        <source>A card is low if it is at most two ranks above your lowest foundation. Aces and twos always are. Once all four aces are home, threes are low too.</source>
        <translation>Karta jest niska, jeśli jest najwyżej o dwie wartości wyższa od twojej najniższej bazy. Asy i dwójki są niskie zawsze. Gdy wszystkie cztery asy są na bazach, niskie są też trójki.</translation>
    </message>
    <message>
        <source>Send low cards home from the columns before you look for a plan. In draw 1, fetch them from the stock too. In draw 3, leave those for a plan or a spare move: each is a way to shift the stock.</source>
        <translation>Zanim poszukasz planu, odłóż na bazy niskie karty z kolumn. Przy dobieraniu po 1 wyciągaj je też z talii. Przy dobieraniu po 3 te z talii zostaw na plan lub ruch zapasowy: każda pozwala przesunąć talię.</translation>
    </message>
    <message>
        <source>Higher cards stay, since a black 5 may be the only place for a red 4. Send one home only in a plan, or as a spare move.</source>
        <translation>Wyższe karty zostają, bo czarna 5 może być jedynym miejscem dla czerwonej 4. Odkładaj je na bazę tylko w planie albo jako ruch zapasowy.</translation>
    </message>
    <message>
        <source>Your score rises later. In Vegas, send home all that you can before you end a round.</source>
        <translation>Punkty rosną później. W Vegas przed zakończeniem partii odłóż na bazy wszystko, co się da.</translation>
    </message>
    <message>
        <source>{tempting:The} could go home, but it is the only place for {last:the}.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} może trafić na bazę, ale to jedyne miejsce dla {last:gen}.</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Przejrzyj talię przed ruchem</translation>
    </message>
    <message>
        <source>Before your first move, draw through the whole stock and play nothing, not even an ace. When you turn the waste over, the cards come back in the same order.</source>
        <translation>Przed pierwszym ruchem przejdź całą talię i niczego nie zagrywaj, nawet asa. Po odwróceniu stosu karty wrócą w tej samej kolejności.</translation>
    </message>
    <message>
        <source>Now you know what the stock holds, and so which cards are still face down. Your plans can use any card that will come up, and you can choose the best plan instead of the first. The stock strip remembers the cards for you.</source>
        <translation>Teraz wiesz, co jest w talii, a więc i które karty są jeszcze zakryte. W planach możesz użyć każdej karty, która wyjdzie, i wybrać najlepszy plan zamiast pierwszego z brzegu. Pasek talii pamięta karty za ciebie.</translation>
    </message>
    <message>
        <source>A look adds moves. In draw 1 it takes up to 100 points of score, though none at the start. In Three passes and Vegas it spends a pass, so never look in the last.</source>
        <translation>Przejrzenie talii dodaje ruchów. Przy dobieraniu po 1 kosztuje do 100 punktów, choć na początku nic. W grach Trzy przejścia i Vegas zużywa przejście, więc nigdy nie rób tego w ostatnim.</translation>
    </message>
    <message>
        <source>{tempting:The} could move at once. But a look finds {first:the}, which gets {last:the} off the deepest column, so that plan goes first.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Acc} można przełożyć od razu. Ale przeglądając talię, znajdziesz {first:acc}, co pozwoli zdjąć {last:acc} z najgłębszej kolumny, więc ten plan ma pierwszeństwo.</translation>
    </message>
</context>
<context>
    <name>links</name>
    <message>
        <source>Enter a deal number, a link or a table.</source>
        <translation>Podaj numer rozdania, link lub układ.</translation>
    </message>
    <message>
        <source>That is too long for a link or a table: the limit is 64 KiB.</source>
        <translation>To za długie jak na link lub układ: limit to 64 KiB.</translation>
    </message>
    <message>
        <source>There is no deal number or link in “{0}”.</source>
        <translation>W „{0}” nie ma numeru rozdania ani linku.</translation>
    </message>
    <message>
        <source>A link looks like klondike://deal/617?draw=3.</source>
        <translation>Link wygląda tak: klondike://deal/617?draw=3.</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>„{0}” nie jest liczbą.</translation>
    </message>
    <message>
        <source>{0} is not a whole number.</source>
        <translation>{0} nie jest liczbą całkowitą.</translation>
    </message>
    <message>
        <source>Deals run from 1 to 1,000,000, so there is no {0}.</source>
        <translation>Rozdania mają numery od 1 do 1&#xa0;000&#xa0;000, więc nie ma numeru {0}.</translation>
    </message>
    <message>
        <source>There are two numbers here, {0} and {1}. Enter one.</source>
        <translation>Są tu dwie liczby: {0} i {1}. Podaj jedną.</translation>
    </message>
    <message>
        <source>There are two different links here. Enter one.</source>
        <translation>Są tu dwa różne linki. Podaj jeden.</translation>
    </message>
    <message>
        <source>Draw is 1 or 3, not “{0}”.</source>
        <translation>Dobiera się po 1 lub po 3, a nie „{0}”.</translation>
    </message>
    <message>
        <source>This names both draw 1 and draw 3. Enter one.</source>
        <translation>Podano dobieranie i po 1, i po 3. Wybierz jedno.</translation>
    </message>
    <message>
        <source>The variant is classic, three-pass or vegas, not “{0}”.</source>
        <translation>Wariant to classic, three-pass lub vegas, a nie „{0}”.</translation>
    </message>
    <message>
        <source>This names two variants, “{0}” and “{1}”. Enter one.</source>
        <translation>Podano dwa warianty: „{0}” i „{1}”. Wybierz jeden.</translation>
    </message>
    <message>
        <source>“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”.</source>
        <translation>Zapis „{0}” jest niejasny. Grę podaj jako „Vegas, draw 3”, a przejście w układzie jako „pass 2”.</translation>
    </message>
    <message>
        <source>“{0}” does not go with this link. Enter one of them.</source>
        <translation>„{0}” nie pasuje do tego linku. Podaj jedno z dwojga.</translation>
    </message>
    <message>
        <source>That link has more than 10,000 moves.</source>
        <translation>Ten link ma ponad 10&#xa0;000 ruchów.</translation>
    </message>
    <message>
        <source>Move {0} is cut off. Copy the whole link again.</source>
        <translation>Ruch {0} jest ucięty. Skopiuj cały link jeszcze raz.</translation>
    </message>
    <message>
        <source>Move {0}, “{1}”, is not a move.</source>
        <translation>Ruch {0}, „{1}”, nie jest ruchem.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal in that deal.</source>
        <translation>Ruch {0}, {1}, jest niedozwolony w tym rozdaniu.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal on that table.</source>
        <translation>Ruch {0}, {1}, jest niedozwolony w tym układzie.</translation>
    </message>
    <message>
        <source>“{0}” is not a card. Cards look like 7D, 10H or QS.</source>
        <translation>„{0}” nie jest kartą. Karty zapisuje się jak 7D, 10H lub QS.</translation>
    </message>
    <message>
        <source>Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4.</source>
        <translation>Karta {0}, „{1}”, nie jest kartą: wartości są od 01 do 13, a kolory od 1 do 4.</translation>
    </message>
    <message>
        <source>{0} is there twice.</source>
        <translation>{0} występuje dwa razy.</translation>
    </message>
    <message>
        <source>{0} is there twice, and {1} is missing.</source>
        <translation>{0} występuje dwa razy, a brakuje {1}.</translation>
    </message>
    <message>
        <source>{0} is there twice: it is also home, under {1}.</source>
        <translation>{0} występuje dwa razy: leży też na bazie, pod {1}.</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>Brakuje {0}.</translation>
    </message>
    <message>
        <source>These cards are missing: {0}.</source>
        <translation>Brakuje tych kart: {0}.</translation>
    </message>
    <message>
        <source>A table has 52 cards, and this one has {0}.</source>
        <translation>Układ ma 52 karty, a ten ma ich {0}.</translation>
    </message>
    <message>
        <source>A table has seven columns, and this one has {0}.</source>
        <translation>Układ ma siedem kolumn, a ten ma ich {0}.</translation>
    </message>
    <message>
        <source>There is no line for column {0}.</source>
        <translation>Brakuje wiersza dla kolumny {0}.</translation>
    </message>
    <message>
        <source>Columns run from 1 to 7, so there is no {0}.</source>
        <translation>Kolumny mają numery od 1 do 7, więc nie ma numeru {0}.</translation>
    </message>
    <message>
        <source>“{0}” is there twice. Enter one table.</source>
        <translation>„{0}” występuje dwa razy. Podaj jeden układ.</translation>
    </message>
    <message>
        <source>“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”.</source>
        <translation>„{0}” nie ma przypisanego miejsca. Zapisz układ w wierszach, na przykład „1: 7D” i „2: ?? AH”.</translation>
    </message>
    <message>
        <source>Column {0} is not a run: {1} can’t lie on {2}, unless that is face down.</source>
        <translation>Kolumna {0} nie jest sekwensem: {1} może leżeć na {2} tylko wtedy, gdy ta karta jest zakryta.</translation>
    </message>
    <message>
        <source>Column {0} must end in a face-up card.</source>
        <translation>Kolumna {0} musi kończyć się odkrytą kartą.</translation>
    </message>
    <message>
        <source>Column {0} has an unknown card face up. Name it.</source>
        <translation>W kolumnie {0} jest odkryta nieznana karta. Podaj, jaka to karta.</translation>
    </message>
    <message>
        <source>Column {0} has a face-down card on a face-up one.</source>
        <translation>W kolumnie {0} zakryta karta leży na odkrytej.</translation>
    </message>
    <message>
        <source>Column {0} has more face-down cards than a deal leaves there.</source>
        <translation>Kolumna {0} ma więcej zakrytych kart, niż się tam rozdaje.</translation>
    </message>
    <message>
        <source>The stock and waste hold 24 cards at most, and this table leaves them {0}.</source>
        <translation>Talia i stos mieszczą najwyżej 24 karty, a w tym układzie zostaje ich {0}.</translation>
    </message>
    <message>
        <source>A card that is home can’t be unknown. Name it.</source>
        <translation>Karta na bazie nie może być nieznana. Podaj, jaka to karta.</translation>
    </message>
    <message>
        <source>Home names both {0} and {1}. Give each suit’s top card.</source>
        <translation>W „home” są i {0}, i {1}. Podaj wierzchnią kartę każdego koloru.</translation>
    </message>
    <message>
        <source>This game has no pass “{0}”.</source>
        <translation>W tej grze nie ma przejścia „{0}”.</translation>
    </message>
    <message>
        <source>This names both pass {0} and pass {1}. Enter one.</source>
        <translation>Podano i przejście {0}, i przejście {1}. Wybierz jedno.</translation>
    </message>
    <message>
        <source>This JSON is broken or cut off at “{0}”.</source>
        <translation>Ten JSON jest błędny lub ucięty przy „{0}”.</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply or too large for a table.</source>
        <translation>Ten JSON jest zbyt zagnieżdżony lub za duży jak na układ.</translation>
    </message>
    <message>
        <source>This JSON has no “tableau piles”.</source>
        <translation>W tych danych JSON nie ma „tableau piles”.</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>Column {0}</source>
        <translation>Kolumna {0}</translation>
    </message>
    <message>
        <source>Foundation of {0}</source>
        <extracomment>{0} is a suit, the same word as in a card&apos;s name.</extracomment>
        <translation>Baza {0}</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Stos</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>pusto</translation>
    </message>
    <message>
        <source>spent</source>
        <comment>Of a stock with no pass left</comment>
        <translation>wyczerpana</translation>
    </message>
    <message>
        <source>turns the waste over</source>
        <translation>odwraca stos</translation>
    </message>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>pod %n kartą</numerusform>
            <numerusform>pod %n kartami</numerusform>
            <numerusform>pod %n kartami</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>%n zakryta</numerusform>
            <numerusform>%n zakryte</numerusform>
            <numerusform>%n zakrytych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n karta</numerusform>
            <numerusform>%n karty</numerusform>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>pass {number} of {passes}</source>
        <translation>przejście {number} z {passes}</translation>
    </message>
    <message>
        <source>up to {card}</source>
        <extracomment>After a column&apos;s top card: the card at the base of its run.</extracomment>
        <translation>aż do {card:gen}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <extracomment>After the waste&apos;s top card: the one or two that show beneath it.</extracomment>
        <translation>pod spodem {cards}</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>A day and its month, as a QDate format</comment>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>A whole date, as a QDate format</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A day and its month in brief, as a QDate format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>{0}%</source>
        <comment>A percentage</comment>
        <translation>{0}%</translation>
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
            <numerusform>%n ruch|loc: %n ruchu</numerusform>
            <numerusform>%n ruchy|loc: %n ruchach</numerusform>
            <numerusform>%n ruchów|loc: %n ruchach</numerusform>
        </translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Twój układ</translation>
    </message>
    <message>
        <source>Deal {0}</source>
        <comment>A noun, and its number</comment>
        <translation>Rozdanie {0}</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <comment>Cards turned at a time: 1 or 3</comment>
        <translation>Po {0}</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczna</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>Trzy przejścia</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>{variant}, draw {draw}</source>
        <translation>{variant}, po {draw}</translation>
    </message>
    <message>
        <source>Clean</source>
        <comment>A round played with no help</comment>
        <translation>Bez pomocy</translation>
    </message>
    <message>
        <source>With help</source>
        <comment>A round in which the coach gave advice</comment>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Coach played</source>
        <comment>A round in which the coach played</comment>
        <translation>Grał trener</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>A kind of deal: any at random</comment>
        <translation>Dowolne</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Do wygrania</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwe</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średnie</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudne</translation>
    </message>
</context>
<context>
    <name>outcomes</name>
    <message>
        <source>Money</source>
        <translation>Kwota</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Wygrane z rzędu</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>Twój najlepszy czas!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <translation>Twój rekord ruchów!</translation>
    </message>
    <message>
        <source>Your high score!</source>
        <translation>Twój rekord punktów!</translation>
    </message>
    <message>
        <source>Practice rounds stay out of the statistics.</source>
        <translation>Treningi nie liczą się do statystyk.</translation>
    </message>
    <message>
        <source>A clean win.</source>
        <translation>Wygrana bez pomocy.</translation>
    </message>
    <message>
        <source>With help: it counts as a win, but sets no record.</source>
        <translation>Z pomocą: wygrana się liczy, ale nie ustanawia rekordu.</translation>
    </message>
    <message>
        <source>Coach played: it counts as a win, but not for records or the daily streak.</source>
        <translation>Grał trener: wygrana się liczy, ale nie do rekordów ani serii dziennej.</translation>
    </message>
    <message>
        <source>The coach played a move in this round. A win counts, but not for records or the daily streak.</source>
        <translation>W tej partii trener wykonał ruch. Wygrana się liczy, ale nie do rekordów ani serii dziennej.</translation>
    </message>
    <message>
        <source>You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets no record.</source>
        <translation>W tym rozdaniu użyto podpowiedzi, podglądu, analizy lub pomocy mentora. Wygrana się liczy, ale nie ustanawia rekordu.</translation>
    </message>
    <message>
        <source>The tutor stops you before a costly move, and says why.</source>
        <translation>Mentor zatrzymuje cię przed kosztownym ruchem i mówi dlaczego.</translation>
    </message>
    <message>
        <source>A win counts, but sets no record.</source>
        <translation>Wygrana się liczy, ale nie ustanawia rekordu.</translation>
    </message>
    <message>
        <source>The daily deal for {day} is yours.</source>
        <translation>Rozdanie dnia z {day} zaliczone.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Seria: %n dzień.</numerusform>
            <numerusform>Seria: %n dni.</numerusform>
            <numerusform>Seria: %n dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the challenge of {moves} in {time}!</source>
        <translation>Wynik z wyzwania ({moves} w {time}) pobity!</translation>
    </message>
    <message>
        <source>You beat the challenge’s {moves}, but not its {time}.</source>
        <translation>Ruchów masz mniej niż w wyzwaniu ({moves}), ale czas ({time}) nie został pobity.</translation>
    </message>
    <message>
        <source>You beat the challenge’s {time}, but not its {moves}.</source>
        <translation>Czas masz lepszy niż w wyzwaniu ({time}), ale liczba ruchów ({moves}) nie została pobita.</translation>
    </message>
    <message>
        <source>You tied the challenge of {moves} in {time}.</source>
        <translation>Wynik z wyzwania ({moves} w {time}) wyrównany.</translation>
    </message>
    <message>
        <source>The challenge of {moves} in {time} stands.</source>
        <translation>Wynik z wyzwania ({moves} w {time}) pozostaje niepobity.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}, with help.</source>
        <translation>Ktoś znajomy wygrał to rozdanie w {moves:loc} i w czasie {time}, z pomocą.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}.</source>
        <translation>Ktoś znajomy wygrał to rozdanie w {moves:loc} i w czasie {time}.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Dasz radę lepiej?</translation>
    </message>
    <message>
        <source>To beat: {moves} in {time}</source>
        <translation>Do pobicia: {moves} w {time}</translation>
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
        <translation>Pasjans</translation>
    </message>
    <message>
        <source>Solitaire that knows if you can still win</source>
        <extracomment>With no full stop.</extracomment>
        <translation>Pasjans, który wie, czy możesz jeszcze wygrać</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <extracomment>Words that find the game in that menu, each ended by a plain semicolon. Use any number.</extracomment>
        <translation>pasjans;solitaire;karty;gra karciana;</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The file could not be opened: {reason}</source>
        <translation>Nie udało się otworzyć pliku: {reason}</translation>
    </message>
    <message>
        <source>The picture could not be saved: {reason}</source>
        <translation>Nie udało się zapisać obrazu: {reason}</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>To nie jest obraz JPEG, PNG, WebP, GIF ani BMP.</translation>
    </message>
    <message>
        <source>The file is too large: the most is {limit} MB.</source>
        <translation>Plik jest za duży: limit to {limit} MB.</translation>
    </message>
    <message>
        <source>The picture is too large, at {width} by {height}. The most is {limit} megapixels.</source>
        <translation>Obraz jest za duży: {width} × {height}. Limit to {limit} Mpx.</translation>
    </message>
    <message>
        <source>WebP can’t be read on this system. Save it as a JPEG or PNG.</source>
        <translation>W tym systemie nie da się odczytać formatu WebP. Zapisz obraz jako JPEG lub PNG.</translation>
    </message>
    <message>
        <source>The picture is damaged, or only part of it is there.</source>
        <translation>Obraz jest uszkodzony lub niekompletny.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Stos</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Bazy</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Po 1</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <translation>Po 3</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Obrazy ({patterns})</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Wybierz obraz</translation>
    </message>
    <message>
        <source>Where should this picture go?</source>
        <translation>Gdzie umieścić ten obraz?</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Rewers</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>{name} can’t be used</source>
        <translation>Nie można użyć pliku {name}</translation>
    </message>
    <message>
        <source>The picture can’t be used</source>
        <translation>Nie można użyć tego obrazu</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Własny obraz</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{card:the} to its foundation</source>
        <translation>{card:acc} na bazę</translation>
    </message>
    <message>
        <source>{card:the} onto {under:the} in column {column}</source>
        <translation>{card:acc} na {under:acc} w kolumnie {column}</translation>
    </message>
    <message>
        <source>{card:the} to empty column {column}</source>
        <translation>{card:acc} do pustej kolumny {column}</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Odwrócono stos.</translation>
    </message>
    <message>
        <source>Turned the waste over, for pass {number} of {passes}.</source>
        <translation>Odwrócono stos: przejście {number} z {passes}.</translation>
    </message>
    <message>
        <source>Moved {move}, turning up {card:the}.</source>
        <translation>Przełożono {move}, odkrywając {card:acc}.</translation>
    </message>
    <message>
        <source>Moved {move}, uncovering {card:the}.</source>
        <translation>Przełożono {move}, odsłaniając {card:acc}.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Przełożono {move}.</translation>
    </message>
    <message>
        <source>Drew {0:the}.</source>
        <translation>Dobrano {0:acc}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the}.</source>
        <translation>Dobrano {0:acc}, pod spodem {1}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the} and {2:the}.</source>
        <translation>Dobrano {0:acc}, pod spodem {1} i {2}.</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>Dokończono w %n ruchu.</numerusform>
            <numerusform>Dokończono w %n ruchach.</numerusform>
            <numerusform>Dokończono w %n ruchach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>%n bezpieczna karta trafiła na bazę.</numerusform>
            <numerusform>%n bezpieczne karty trafiły na bazy.</numerusform>
            <numerusform>%n bezpiecznych kart trafiło na bazy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>Odwrócenie stosu kosztowało %n punkt.</numerusform>
            <numerusform>Odwrócenie stosu kosztowało %n punkty.</numerusform>
            <numerusform>Odwrócenie stosu kosztowało %n punktów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>Zdjęcie karty z bazy kosztowało %n punkt.</numerusform>
            <numerusform>Zdjęcie karty z bazy kosztowało %n punkty.</numerusform>
            <numerusform>Zdjęcie karty z bazy kosztowało %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Took back Finish.</source>
        <translation>Cofnięto dokończenie.</translation>
    </message>
    <message>
        <source>Took back a draw.</source>
        <translation>Cofnięto dobranie.</translation>
    </message>
    <message>
        <source>Took back a move: {move}.</source>
        <translation>Cofnięto ruch, którym przełożono {move}.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Nie podniesiono żadnej karty.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>Podniesiono {card:acc} z %n kartą na wierzchu.</numerusform>
            <numerusform>Podniesiono {card:acc} z %n kartami na wierzchu.</numerusform>
            <numerusform>Podniesiono {card:acc} z %n kartami na wierzchu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card:the}.</source>
        <translation>Podniesiono {card:acc}.</translation>
    </message>
    <message>
        <source>{card:The} has no move.</source>
        <translation>{card:Nom} nigdzie nie pasuje.</translation>
    </message>
    <message>
        <source>{card:The} has no other move.</source>
        <translation>{card:Nom} nie pasuje nigdzie indziej.</translation>
    </message>
    <message>
        <source>Only a king can go in an empty column.</source>
        <translation>Do pustej kolumny można przełożyć tylko króla.</translation>
    </message>
    <message>
        <source>{card:The} can’t go to its foundation yet.</source>
        <translation>{card:Nom} nie może jeszcze trafić na bazę.</translation>
    </message>
    <message>
        <source>There are no cards left to draw.</source>
        <translation>Nie ma już kart do dobrania.</translation>
    </message>
    <message>
        <source>No card is safe to send home.</source>
        <translation>Żadnej karty nie można bezpiecznie odłożyć na bazę.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Nie ma czego cofnąć.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Nie ma czego ponowić.</translation>
    </message>
    <message>
        <source>Finish needs every card face up and within reach.</source>
        <translation>Aby dokończyć, wszystkie karty muszą być odkryte i dostępne.</translation>
    </message>
    <message>
        <source>This round is won.</source>
        <translation>Ta partia jest wygrana.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>To było ostatnie przejście talii.</translation>
    </message>
    <message>
        <source>{card:The} is on its foundation already.</source>
        <translation>{card:Nom} już leży na bazie.</translation>
    </message>
    <message>
        <source>Cards can’t be put on the stock or the waste.</source>
        <translation>Nie można kłaść kart na talię ani na stos.</translation>
    </message>
    <message>
        <source>{card:The} can’t go on {under:the}.</source>
        <translation>{card:Nom} nie pasuje na {under:acc}.</translation>
    </message>
    <message>
        <source>{card:The} could go, but that would shift the stock’s threes.</source>
        <translation>{card:Acc} można odłożyć, ale to przesunęłoby układ talii dobieranej po trzy.</translation>
    </message>
    <message>
        <source>{card:The} could go, but {other:the} may need to lie on it.</source>
        <translation>{card:Acc} można odłożyć, ale na tej karcie być może trzeba będzie jeszcze położyć {other:acc}.</translation>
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
        <translation>Bazy: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translation>Bazy są puste.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n karta na bazach</numerusform>
            <numerusform>%n karty na bazach</numerusform>
            <numerusform>%n kart na bazach</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message>
        <source>With help: the tutor will stop you before a costly move.</source>
        <translation>Z pomocą: mentor zatrzyma cię przed kosztownym ruchem.</translation>
    </message>
    <message>
        <source>Deal {number} had only Finish to go, and counts as a win.</source>
        <translation>Rozdanie {number} wystarczyło dokończyć, więc liczy się jako wygrana.</translation>
    </message>
    <message>
        <source>Your practice is waiting.</source>
        <translation>Twój trening czeka.</translation>
    </message>
    <message>
        <source>Your round of deal {number} is waiting.</source>
        <translation>Partia (rozdanie {number}) czeka.</translation>
    </message>
    <message>
        <source>{deal}: {game}.</source>
        <translation>{deal}: {game}.</translation>
    </message>
    <message>
        <source>{deal}, as you left it.</source>
        <translation>{deal}: od miejsca przerwania.</translation>
    </message>
    <message>
        <source>{deal}, from the start.</source>
        <translation>{deal}: od początku.</translation>
    </message>
    <message>
        <source>{deal} is back, as you left it.</source>
        <translation>{deal} wraca bez zmian.</translation>
    </message>
    <message>
        <source>This is practice, outside your statistics.</source>
        <translation>To trening, poza statystykami.</translation>
    </message>
    <message>
        <source>This is practice. The unknown cards were filled in at random.</source>
        <translation>To trening. Nieznane karty uzupełniono losowo.</translation>
    </message>
    <message>
        <source>This is a practice copy.</source>
        <translation>To kopia treningowa.</translation>
    </message>
    <message>
        <source>The daily deal for {day}: {game}.</source>
        <translation>Rozdanie dnia z {day}: {game}.</translation>
    </message>
    <message>
        <source>Practice, deal {number}</source>
        <translation>Trening, rozdanie {number}</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>Układ treningowy</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Rozdanie dnia, {day}</translation>
    </message>
    <message>
        <source>no moves left</source>
        <translation>ślepy zaułek</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>Of a round that can be brought back</comment>
        <translation>zastąpiona</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>przed chwilą</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n minutę temu</numerusform>
            <numerusform>%n minuty temu</numerusform>
            <numerusform>%n minut temu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n godzinę temu</numerusform>
            <numerusform>%n godziny temu</numerusform>
            <numerusform>%n godzin temu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n dzień temu</numerusform>
            <numerusform>%n dni temu</numerusform>
            <numerusform>%n dni temu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. {mark}. Can you beat that?</source>
        <extracomment>{mark} is “Clean”, “With help” or “Coach played”, standing alone.</extracomment>
        <translation>Udało mi się wygrać rozdanie {number} pasjansa Klondike ({game}) w {moves:loc} i w czasie {time}. {mark}. Dasz radę lepiej?</translation>
    </message>
    <message>
        <source>{moves} (par {par})</source>
        <translation>{moves} (par {par})</translation>
    </message>
    <message>
        <source>Klondike daily, {day}</source>
        <translation>Klondike, rozdanie dnia, {day}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Seria: %n dzień</numerusform>
            <numerusform>Seria: %n dni</numerusform>
            <numerusform>Seria: %n dni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Spent</source>
        <comment>No pass is left. Keep it short.</comment>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>{number} of {passes}</source>
        <comment>A pass. Keep it short.</comment>
        <translation>{number} z {passes}</translation>
    </message>
</context>
<context>
    <name>upgrading</name>
    <message>
        <source>Upgrading your saved games. This happens only once.</source>
        <translation>Trwa aktualizacja zapisanych gier. To jednorazowa czynność.</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Keep drawing until {card:the} comes up.</source>
        <translation>Dobieraj, aż wyjdzie {card}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}.</source>
        <extracomment>{card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.</extracomment>
        <translation>{card:Nom} da miejsce dla {other:gen}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}, which turns up a card in column {column}.</source>
        <translation>{card:Nom} da miejsce dla {other:gen}, co odkryje kartę w kolumnie {column}.</translation>
    </message>
    <message>
        <source>Bringing {card:the} back down makes a place for {other:the}.</source>
        <translation>Zdjęcie {card:gen} z bazy da miejsce dla {other:gen}.</translation>
    </message>
    <message>
        <source>Moving {card:the} clears a place for {other:the}.</source>
        <translation>Przełożenie {card:gen} zwolni miejsce dla {other:gen}.</translation>
    </message>
    <message>
        <source>Moving {card:the} frees {other:the} to go home.</source>
        <translation>Przełożenie {card:gen} odsłoni {other:acc} i pozwoli odłożyć tę kartę na bazę.</translation>
    </message>
    <message>
        <source>Moving {card:the} empties a column for {other:the}.</source>
        <translation>Przełożenie {card:gen} opróżni kolumnę dla {other:gen}.</translation>
    </message>
    <message>
        <source>Sending {card:the} home lets {other:the} follow.</source>
        <translation>Gdy odłożysz {card:acc} na bazę, może tam trafić także {other}.</translation>
    </message>
    <message>
        <source>Taking {card:the} uncovers {other:the}, which drawing alone would not reach.</source>
        <translation>Wzięcie {card:gen} odsłoni {other:acc}, a samym dobieraniem nie da się do tej karty dotrzeć.</translation>
    </message>
    <message>
        <source>Taking {card:the} shifts the stock, so that {other:the} comes up.</source>
        <translation>Wzięcie {card:gen} przesunie talię tak, że wyjdzie {other}.</translation>
    </message>
    <message>
        <source>That leads to turning up the card under {other:the}.</source>
        <extracomment>The card under it is the face-down one that it covers.</extracomment>
        <translation>To prowadzi do odkrycia karty pod {other:ins}.</translation>
    </message>
    <message>
        <source>Playing {card:the} leads to turning up the card under {other:the}.</source>
        <translation>Zagranie {card:gen} prowadzi do odkrycia karty pod {other:ins}.</translation>
    </message>
    <message>
        <source>The better plan plays {card:the}, and turns up the card under {other:the}.</source>
        <translation>W lepszym planie zagrywasz {card:acc} i odkrywasz kartę pod {other:ins}.</translation>
    </message>
    <message>
        <source>The card under {other:the} can be turned up afterwards.</source>
        <translation>Kartę pod {other:ins} można odkryć potem.</translation>
    </message>
    <message>
        <source>From there the round can be won.</source>
        <translation>Stamtąd partię da się wygrać.</translation>
    </message>
    <message>
        <source>This leads to a card that is still in the stock.</source>
        <translation>To prowadzi do karty, która jest jeszcze w talii.</translation>
    </message>
    <message>
        <source>No card ever needs to lie on an ace or a 2, so {card:the} can go home.</source>
        <translation>Na asie ani na dwójce nigdy nie trzeba kłaść karty, więc {card} może trafić na bazę.</translation>
    </message>
    <message>
        <source>Both cards that could lie on {card:the} are home, so it is safe there too.</source>
        <translation>Obie karty, które mogłyby leżeć na {card:loc}, są na bazach, więc i tę można bezpiecznie odłożyć.</translation>
    </message>
    <message>
        <source>No card needs {card:the} for a place any more, so it can go home.</source>
        <extracomment>That is, no card needs to be built on it.</extracomment>
        <translation>{card:Nom} może trafić na bazę, bo nie trzeba już kłaść na tej karcie żadnej innej.</translation>
    </message>
    <message>
        <source>Dig the deeper column first: more cards lie under {card:the} than under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Zacznij od głębszej kolumny: pod {card:ins} leży więcej kart niż pod {other:ins}.</translation>
    </message>
    <message>
        <source>No other card needs the place on {other:the}, so it is free to use.</source>
        <translation>Żadna inna karta nie potrzebuje miejsca na {other:loc}, więc można je zająć.</translation>
    </message>
    <message>
        <source>There is an empty column for every king that needs one, so use one.</source>
        <translation>Pustych kolumn wystarczy dla każdego króla, który jej potrzebuje, więc zajmij jedną.</translation>
    </message>
    <message>
        <source>Turning up a card is worth more than keeping the place on {other:the}.</source>
        <translation>Odkrycie karty jest warte więcej niż zachowanie miejsca na {other:loc}.</translation>
    </message>
    <message>
        <source>An empty column is well spent on a king that turns up a card.</source>
        <translation>Pustą kolumnę warto oddać królowi, którego ruch odkrywa kartę.</translation>
    </message>
    <message>
        <source>Going home turns up a card without using a place in the columns.</source>
        <translation>Ruch na bazę odkrywa kartę, nie zajmując miejsca w kolumnach.</translation>
    </message>
    <message>
        <source>This is the last pass, so take {card:the} before a draw buries it.</source>
        <translation>To ostatnie przejście, więc weź {card:acc}, zanim dobieranie przykryje tę kartę.</translation>
    </message>
    <message>
        <source>Passes are limited, so take {card:the} while it is on top.</source>
        <translation>Liczba przejść jest ograniczona, więc weź {card:acc}, póki leży na wierzchu.</translation>
    </message>
    <message>
        <source>Each card that goes home pays, even if the round is lost.</source>
        <translation>Każda karta odłożona na bazę daje zarobek, nawet w przegranej partii.</translation>
    </message>
    <message>
        <source>See what the stock holds first: it will come round again.</source>
        <translation>Najpierw zobacz, co jest w talii: te karty jeszcze wrócą.</translation>
    </message>
    <message>
        <source>The stock still holds cards that have not been seen.</source>
        <translation>W talii są jeszcze karty, których nie było widać.</translation>
    </message>
    <message>
        <source>Watch for a way to move {card:the}: no column has more cards face down.</source>
        <translation>Wypatruj okazji, by przełożyć {card:acc}: żadna kolumna nie ma więcej zakrytych kart.</translation>
    </message>
    <message>
        <source>{card:The} would take the only place for {other:the}.</source>
        <translation>Zagranie {card:gen} zajęłoby jedyne miejsce dla {other:gen}.</translation>
    </message>
    <message>
        <source>{card:The} would use up the place on {other:the}, which a hidden card may need.</source>
        <translation>Zagranie {card:gen} zajęłoby miejsce na {other:loc}, którego może potrzebować zakryta karta.</translation>
    </message>
    <message>
        <source>Moving {card:the} would dig a shallower column than the one under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Przełożenie {card:gen} odkrywałoby kolumnę płytszą niż ta pod {other:ins}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which {other:the} needs.</source>
        <translation>Zagranie {card:gen} zajęłoby jedyną pustą kolumnę, której potrzebuje {other}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, but {other:the} needs the other colour.</source>
        <extracomment>{card} is a king, and {other} a queen that needs a king of the other colour.</extracomment>
        <translation>Zagranie {card:gen} zajęłoby jedyną pustą kolumnę, a {other} potrzebuje króla drugiej barwy.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which another king may need more.</source>
        <translation>Zagranie {card:gen} zajęłoby jedyną pustą kolumnę, która może być bardziej potrzebna innemu królowi.</translation>
    </message>
    <message>
        <source>Moving {card:the} would empty a column with no king ready to fill it.</source>
        <translation>Przełożenie {card:gen} opróżniłoby kolumnę, a żaden król nie jest gotów jej zająć.</translation>
    </message>
    <message>
        <source>Building {card:the} serves no plan yet: no column is waiting to move onto it.</source>
        <translation>Dołożenie {card:gen} nie służy jeszcze żadnemu planowi: żadna kolumna nie czeka, by przejść na tę kartę.</translation>
    </message>
    <message>
        <source>{card:The} would cover {other:the}, which can soon go home.</source>
        <translation>Zagranie {card:gen} przykryłoby {other:acc}, a ta karta może wkrótce trafić na bazę.</translation>
    </message>
    <message>
        <source>{card:The} would go home while {other:the} may still need to lie on it.</source>
        <translation>Odłożenie {card:gen} na bazę zabrałoby miejsce, którego może jeszcze potrzebować {other}.</translation>
    </message>
    <message>
        <source>{card:The} would go home while a hidden card may still need to lie on it.</source>
        <translation>Odłożenie {card:gen} na bazę zabrałoby miejsce, którego może jeszcze potrzebować zakryta karta.</translation>
    </message>
    <message>
        <source>{card:The} is not yet safe at home: a card that could lie on it is still in play.</source>
        <translation>Odłożenie {card:gen} na bazę nie jest jeszcze bezpieczne: w grze wciąż jest karta, która może potrzebować tego miejsca.</translation>
    </message>
    <message>
        <source>Going home, {card:the} would bury {other:the}, which has to come back down.</source>
        <translation>Odłożenie {card:gen} na bazę przykryłoby {other:acc}, a tę kartę trzeba będzie stamtąd zdjąć.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}.</source>
        <translation>Wzięcie {card:gen} przesunęłoby talię tak, że dobieraniem nie dałoby się już dotrzeć do {other:gen}.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that {other:the} is not there when needed.</source>
        <translation>Wzięcie {card:gen} przesunęłoby talię tak, że w potrzebnej chwili zabrakłoby {other:gen}.</translation>
    </message>
    <message>
        <source>Taking {card:the} now would change which stock cards come up, so it is better left.</source>
        <translation>Wzięcie teraz {card:gen} zmieniłoby to, które karty wyjdą z talii, więc lepiej tę kartę zostawić.</translation>
    </message>
    <message>
        <source>A draw would bury {card:the}, and drawing alone would never bring it back.</source>
        <translation>Dobranie przykryłoby {card:acc}, a samym dobieraniem nie dałoby się już do tej karty wrócić.</translation>
    </message>
    <message>
        <source>Drawing past {card:the} means waiting for another pass, and passes are limited.</source>
        <translation>Pominięcie {card:gen} oznacza czekanie na kolejne przejście, a ich liczba jest ograniczona.</translation>
    </message>
    <message>
        <source>See the whole stock before you take {card:the}, since that shifts the next pass.</source>
        <translation>Przejrzyj całą talię, zanim weźmiesz {card:acc}, bo to przesunie karty w następnym przejściu.</translation>
    </message>
    <message>
        <source>{card:The} comes up again in the next pass, so see the whole stock first.</source>
        <translation>{card:Nom} wyjdzie znów w następnym przejściu, więc najpierw przejrzyj całą talię.</translation>
    </message>
    <message>
        <source>That move will still be open once you have seen the whole stock, so look first.</source>
        <translation>Ten ruch będzie nadal możliwy po przejrzeniu całej talii, więc najpierw ją przejrzyj.</translation>
    </message>
    <message>
        <source>Moving {card:the} can wait, so see what another move turns up first.</source>
        <translation>Przełożenie {card:gen} może poczekać, więc najpierw zobacz, co odkryje inny ruch.</translation>
    </message>
    <message>
        <source>The order matters: play {other:the} before {card:the}.</source>
        <translation>Kolejność ma znaczenie: zagraj {other:acc} przed {card:ins}.</translation>
    </message>
    <message>
        <source>Turn up a card before a draw buries {card:the}, which may then have a use.</source>
        <translation>Odkryj kartę, zanim dobieranie przykryje {card:acc}: może się wtedy przydać.</translation>
    </message>
    <message>
        <source>Moving {card:the} would turn up no card, so leave it until there is a reason.</source>
        <translation>Przełożenie {card:gen} nie odkryłoby żadnej karty, więc zaczekaj z tym, aż będzie powód.</translation>
    </message>
    <message>
        <source>Moving {card:the} is about as good.</source>
        <translation>Przełożenie {card:gen} jest mniej więcej tak samo dobre.</translation>
    </message>
    <message>
        <source>The moves are close.</source>
        <translation>Różnica między ruchami jest niewielka.</translation>
    </message>
    <message>
        <source>The coach can’t put the reason into words.</source>
        <translation>Trener nie umie ująć powodu w słowa.</translation>
    </message>
    <message>
        <source>Moving {card:the} turns up a card in column {column}.</source>
        <translation>Jeśli przełożysz {card:acc}, odkryjesz kartę w kolumnie {column}.</translation>
    </message>
</context>
</TS>
