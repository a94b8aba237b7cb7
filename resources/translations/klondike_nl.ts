<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Klondike</source>
        <translation>Over Klondike</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It makes no network connection.</source>
        <translation>Vrije software onder de MIT-licentie. Maakt geen netwerkverbinding.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>De oplosser</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Gemaakt met</translation>
    </message>
    <message>
        <source>The game’s icon</source>
        <translation>Pictogram van het spel</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Versie {number}</translation>
    </message>
    <message>
        <source>Klondike</source>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>Its method owes much to lonelybot, and to Solvitaire by Blake and Gent.</source>
        <translation>De methode heeft veel te danken aan lonelybot en aan Solvitaire van Blake en Gent.</translation>
    </message>
    <message>
        <source>It is compiled, and runs at full speed.</source>
        <translation>Hij is gecompileerd en draait op volle snelheid.</translation>
    </message>
    <message>
        <source>It is not compiled here, so it takes longer to answer.</source>
        <translation>Hij is hier niet gecompileerd en antwoordt dus trager.</translation>
    </message>
    <message>
        <source>The full texts of the licences are in {folder}</source>
        <translation>De volledige licentieteksten staan in {folder}</translation>
    </message>
    <message>
        <source>The packages carry the full texts in their “licences” folder.</source>
        <translation>De pakketten bevatten de volledige teksten in de map ‘licences’.</translation>
    </message>
    <message>
        <source>PSF licence</source>
        <translation>PSF-licentie</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Publiek domein</translation>
    </message>
    <message>
        <source>GPL v2, with exception</source>
        <translation>GPL v2, met uitzondering</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Nieuw spel</translation>
    </message>
    <message>
        <source>&amp;Daily deal…</source>
        <translation>&amp;Dagspel…</translation>
    </message>
    <message>
        <source>&amp;Open deal…</source>
        <translation>Spel &amp;openen…</translation>
    </message>
    <message>
        <source>Open the deal on the &amp;clipboard</source>
        <translation>Spel van het &amp;klembord openen</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Herstarten</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Speltype kiezen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauze</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statistieken…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ongedaan maken</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Op&amp;nieuw doen</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>Turn cards from the stock</comment>
        <translation>&amp;Trekken</translation>
    </message>
    <message>
        <source>&amp;Send safe cards home</source>
        <translation>&amp;Veilige kaarten wegspelen</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <comment>Play every card home</comment>
        <translation>A&amp;fmaken</translation>
    </message>
    <message>
        <source>Stoc&amp;k strip</source>
        <comment>A row of the stock’s cards</comment>
        <translation>&amp;Stokoverzicht</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>&amp;Auto move</source>
        <translation>&amp;Autozet</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>Kan ik nog &amp;winnen?</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable move</source>
        <translation>&amp;Terug naar de laatste oplosbare stand</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>&amp;Doe het voor</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>Ana&amp;lyse…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <comment>A verb: practise</comment>
        <translation>&amp;Trainen…</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Toch spelen</translation>
    </message>
    <message>
        <source>Turn the tutor off</source>
        <translation>Mentor uitzetten</translation>
    </message>
    <message>
        <source>Copy link to this &amp;deal</source>
        <translation>Link naar dit &amp;spel kopiëren</translation>
    </message>
    <message>
        <source>Copy link to this &amp;position</source>
        <translation>Link naar deze st&amp;and kopiëren</translation>
    </message>
    <message>
        <source>Copy &amp;table as text</source>
        <translation>&amp;Tafel als tekst kopiëren</translation>
    </message>
    <message>
        <source>Copy daily &amp;result</source>
        <translation>Dag&amp;resultaat kopiëren</translation>
    </message>
    <message>
        <source>Ro&amp;unds…</source>
        <translation>Partij&amp;en…</translation>
    </message>
    <message>
        <source>Show a &amp;winning move</source>
        <translation>&amp;Winnende zet tonen</translation>
    </message>
    <message>
        <source>&amp;Play a winning move</source>
        <translation>Winnende zet &amp;spelen</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Uitdaging kopiëren</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Volledig scherm</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Instellingen…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Speluitleg</translation>
    </message>
    <message>
        <source>&amp;About Klondike</source>
        <translation>&amp;Over Klondike</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Resume &amp;play</source>
        <translation>Verder s&amp;pelen</translation>
    </message>
    <message>
        <source>&amp;Bring back my moves</source>
        <translation>Mijn zetten &amp;terughalen</translation>
    </message>
    <message>
        <source>&amp;Bring back deal {0}</source>
        <translation>Spel {0} &amp;terughalen</translation>
    </message>
    <message>
        <source>&amp;Bring back the replaced round</source>
        <translation>Vervangen partij &amp;terughalen</translation>
    </message>
    <message>
        <source>Back to &amp;my round</source>
        <translation>Terug naar &amp;mijn partij</translation>
    </message>
    <message>
        <source>Back to &amp;my practice</source>
        <translation>Terug naar &amp;mijn oefening</translation>
    </message>
    <message>
        <source>Bac&amp;k to deal {0}</source>
        <translation>Te&amp;rug naar spel {0}</translation>
    </message>
</context>
<context>
    <name>Attempts</name>
    <message>
        <source>Attempts</source>
        <translation>Pogingen</translation>
    </message>
    <message>
        <source>Attempt {number}: {moves} in {time}</source>
        <translation>Poging {number}: {moves} in {time}</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Game bar</source>
        <translation>Spelbalk</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Moves made</source>
        <translation>Gedane zetten</translation>
    </message>
    <message>
        <source>Luck of the cards</source>
        <translation>Kaartgeluk</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>The stock strip is off.</source>
        <translation>Het stokoverzicht staat uit.</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily deal</source>
        <translation>Dagspel</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Reeks</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Dagen gewonnen</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <translation>Dagen gewonnen deze maand</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A button: play this day’s deal</comment>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>Month complete!</source>
        <translation>Maand compleet!</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>{won} van %n dag gewonnen</numerusform>
            <numerusform>{won} van %n dagen gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Winst zonder hulp</translation>
    </message>
</context>
<context>
    <name>Day</name>
    <message>
        <source>Won on the day</source>
        <translation>Op de dag zelf gewonnen</translation>
    </message>
    <message>
        <source>Won, but not for the streak</source>
        <translation>Gewonnen, maar telt niet voor de reeks</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Bezig</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Vandaag</translation>
    </message>
</context>
<context>
    <name>DayPanel</name>
    <message>
        <source>&amp;Copy result</source>
        <translation>Resultaat &amp;kopiëren</translation>
    </message>
    <message>
        <source>You won this deal on the day.</source>
        <translation>Je hebt dit spel op de dag zelf gewonnen.</translation>
    </message>
    <message>
        <source>You won with Auto move, which doesn’t count for the streak.</source>
        <translation>Je hebt met Autozet gewonnen. Dat telt niet voor de reeks.</translation>
    </message>
    <message>
        <source>You won this deal later, which doesn’t count for the streak.</source>
        <translation>Je hebt dit spel later gewonnen. Dat telt niet voor de reeks.</translation>
    </message>
    <message>
        <source>Your round is in progress, as you left it.</source>
        <translation>Je partij ligt er nog zoals je haar achterliet.</translation>
    </message>
    <message>
        <source>You can still win this deal, but past days don’t mend a streak.</source>
        <translation>Je kunt dit spel nog winnen, maar voorbije dagen herstellen geen reeks.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to keep your streak going.</source>
        <translation>Het spel van vandaag is te winnen. Win het vandaag om je reeks voort te zetten.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to start a streak.</source>
        <translation>Het spel van vandaag is te winnen. Win het vandaag om een reeks te beginnen.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>As in golf: the moves in the solver’s win</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tijd</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>Followed by a mark, such as Clean</comment>
        <translation>Partij</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Gekopieerd</translation>
    </message>
    <message>
        <source>Copied the result, to paste into a chat.</source>
        <translation>Resultaat gekopieerd, om in een chat te plakken.</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Go on showing the moves</comment>
        <translation>Afspelen</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>One move back</comment>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>One move on</comment>
        <translation>Volgende</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Habits</source>
        <translation>Gewoonten</translation>
    </message>
    <message>
        <source>The wins in 100 rounds that each has lately cost, and how often.</source>
        <translation>Hoeveel overwinningen per 100 partijen elke gewoonte de laatste tijd kostte, en hoe vaak ze voorkwam.</translation>
    </message>
    <message>
        <source>What each has lately cost in a round, and how often.</source>
        <translation>Wat elke gewoonte de laatste tijd per partij kostte, en hoe vaak ze voorkwam.</translation>
    </message>
    <message>
        <source>Too few choices to tell yet.</source>
        <translation>Nog te weinig keuzes voor een oordeel.</translation>
    </message>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost} (%Ln keer)</numerusform>
            <numerusform>{cost} (%Ln keer)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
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
        <translation>Speltype: {variant}, {detail}</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Draw mode</source>
        <translation>Kaarten per keer</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>Classic, Three passes or Vegas</comment>
        <translation>Speltype</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>That loses nothing. Which card would you play?</source>
        <translation>Dat kost niets. Welke kaart zou je spelen?</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <comment>The costly ones</comment>
        <translation>Zetten tonen</translation>
    </message>
    <message>
        <source>Find them first</source>
        <comment>The better moves</comment>
        <translation>Eerst zelf zoeken</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Overzicht</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Nog eens</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>The next costly move</comment>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>The better move</comment>
        <translation>Laat zien</translation>
    </message>
    <message>
        <source>Play it out</source>
        <comment>Show the better moves on the table</comment>
        <translation>Voordoen</translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message>
        <source>A habit to work on</source>
        <translation>Een gewoonte om aan te werken</translation>
    </message>
    <message>
        <source>No habit stands out.</source>
        <translation>Geen gewoonte valt op.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>Dit kwam %Ln keer voor in {choices}.</numerusform>
            <numerusform>Dit kwam %Ln keer voor in {choices}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln keuze</numerusform>
            <numerusform>%Ln keuzes</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs you about {money} a round.</source>
        <translation>Dit kost je ongeveer {money} per partij.</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>Dit kost je ongeveer %Ln overwinning per 100 partijen.</numerusform>
            <numerusform>Dit kost je ongeveer %Ln overwinningen per 100 partijen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Onderwerpen</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History of rounds</source>
        <translation>Geschiedenis van partijen</translation>
    </message>
    <message>
        <source>Won deal {deal}</source>
        <translation>Spel {deal} gewonnen</translation>
    </message>
    <message>
        <source>Lost deal {deal}</source>
        <translation>Spel {deal} verloren</translation>
    </message>
    <message>
        <source>Abandoned deal {deal}</source>
        <translation>Spel {deal} opgegeven</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>A tag on a round of the daily deal</comment>
        <translation>Dagspel</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n poging</numerusform>
            <numerusform>%n pogingen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punt</numerusform>
            <numerusform>%Ln punten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Klondike is already running with the data in {0}, but does not answer. Close it and try again.</source>
        <translation>Klondike draait al met de gegevens in {0}, maar reageert niet. Sluit het en probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Klondike is already running, and cannot be reached: {0}</source>
        <translation>Klondike draait al en is niet bereikbaar: {0}</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>The language will change when you close Settings.</source>
        <translation>De taal verandert zodra je de instellingen sluit.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Taal</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <comment>A choice of language</comment>
        <translation>Zoals het systeem</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>The lesson</source>
        <translation>De les</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Volgende les</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>Les {number} van {total}</translation>
    </message>
    <message>
        <source>Play the example</source>
        <translation>Voorbeeld afspelen</translation>
    </message>
    <message>
        <source>Try its puzzles</source>
        <translation>Naar de puzzels</translation>
    </message>
    <message>
        <source>Extra wins in 100 rounds, measured on a model pupil and not on people.</source>
        <translation>Extra overwinningen per 100 partijen, gemeten bij een gesimuleerde leerling en niet bij mensen.</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>Wat het oplevert</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Wat het kost</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>Het voorbeeld</translation>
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
        <translation>Nieuwe spellen &amp;zijn</translation>
    </message>
    <message>
        <source>Choose a &amp;game</source>
        <translation>Spelt&amp;ype kiezen</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <comment>Opens a list: ways to use the hidden cards</comment>
        <translation>&amp;Spieken</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <comment>A menu, and a noun</comment>
        <translation>&amp;Zet</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Delen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>Your saved games are in reach again.</source>
        <translation>Je opgeslagen partijen zijn weer bereikbaar.</translation>
    </message>
    <message>
        <source>{file} is the file in use.</source>
        <translation>{file} is het bestand dat nu in gebruik is.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>{file} wordt gelezen…</translation>
    </message>
    <message>
        <source>Merging saved games: {share}</source>
        <translation>Opgeslagen partijen samenvoegen: {share}</translation>
    </message>
    <message>
        <source>{file} is merged.</source>
        <translation>{file} is samengevoegd.</translation>
    </message>
    <message>
        <source>Another copy of your saved games came, and is merged with this one.</source>
        <translation>Er is een andere kopie van je opgeslagen partijen binnengekomen en met deze samengevoegd.</translation>
    </message>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>Er kwam %Ln resultaat bij.</numerusform>
            <numerusform>Er kwamen %Ln resultaten bij.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>Er kwam %Ln lopende partij mee.</numerusform>
            <numerusform>Er kwamen %Ln lopende partijen mee.</numerusform>
        </translation>
    </message>
    <message>
        <source>It held nothing new.</source>
        <translation>Er zat niets nieuws in.</translation>
    </message>
    <message>
        <source>Could not merge {file}: {reason}</source>
        <translation>Kan {file} niet samenvoegen: {reason}</translation>
    </message>
    <message>
        <source>{file} is from a newer Klondike, so it was not merged.</source>
        <translation>{file} is van een nieuwere Klondike en is dus niet samengevoegd.</translation>
    </message>
    <message>
        <source>{file} is not a Klondike data file, so it was not merged.</source>
        <translation>{file} is geen gegevensbestand van Klondike en is dus niet samengevoegd.</translation>
    </message>
    <message>
        <source>{file} is damaged, so it was not merged.</source>
        <translation>{file} is beschadigd en is dus niet samengevoegd.</translation>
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
        <translation>Alle dagen gewonnen</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Vorige maand</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Volgende maand</translation>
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
        <translation>Weer oplosbaar.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Doe het voor</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nieuw spel</translation>
    </message>
    <message>
        <source>Peek</source>
        <comment>A button: look at the hidden cards</comment>
        <translation>Spieken</translation>
    </message>
    <message>
        <source>Nothing more can be gained in this round.</source>
        <translation>In deze partij valt niets meer te halen.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Hervat.</translation>
    </message>
    <message>
        <source>Drag a card, or click it to play it.</source>
        <translation>Versleep een kaart, of klik erop om hem te spelen.</translation>
    </message>
    <message>
        <source>You have had help, so this round sets no record.</source>
        <translation>Je hebt hulp gehad, dus deze partij levert geen record op.</translation>
    </message>
    <message>
        <source>Showing a way to win, on a practice copy.</source>
        <translation>Je ziet op een oefenkopie hoe je kunt winnen.</translation>
    </message>
    <message>
        <source>Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.</source>
        <translation>Met de pijltjes beweeg je, Enter speelt, D trekt, L leest de tafel voor. De rest staat onder F1.</translation>
    </message>
    <message>
        <source>The coach has played: a win counts, but not for records or the daily streak. Undo at once to take that back.</source>
        <translation>De coach heeft gespeeld: winst telt, maar niet voor records of de dagreeks. Maak de zet meteen ongedaan om dat terug te draaien.</translation>
    </message>
    <message>
        <source>Back to the last winnable move</source>
        <translation>Naar de laatste oplosbare stand</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Even denken…</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>The demonstration has stopped.</source>
        <translation>De demonstratie is gestopt.</translation>
    </message>
    <message>
        <source>This round is practice, so it stays out of your statistics.</source>
        <translation>Deze partij is een oefening en telt dus niet mee in je statistieken.</translation>
    </message>
    <message>
        <source>This is no dead end: there is still a way on.</source>
        <translation>Je bent niet vastgelopen: je kunt nog verder.</translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message>
        <source>Open deal</source>
        <translation>Spel openen</translation>
    </message>
    <message>
        <source>Deal number, link or table</source>
        <translation>Spelnummer, link of tafel</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>Voorbeeldtafel</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Openen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Type a number from 1 to 1,000,000, paste a link, or write down your own table.</source>
        <translation>Typ een getal van 1 tot en met 1.000.000, plak een link of noteer je eigen tafel.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) after {moves}, for practice.</source>
        <translation>Opent deze tafel ({game}) na {moves}, als oefening.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) for practice.</source>
        <translation>Opent deze tafel ({game}) als oefening.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}) after {moves}, for practice.</source>
        <translation>Opent spel {deal} ({game}) na {moves}, als oefening.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}), with {moves} and {time} to beat.</source>
        <translation>Opent spel {deal} ({game}). Te verslaan: {moves} en {time}.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}).</source>
        <translation>Opent spel {deal} ({game}).</translation>
    </message>
    <message>
        <source>The stock is on pass {0}.</source>
        <translation>De stok is in ronde {0}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>%n onbekende kaart wordt willekeurig ingevuld.</numerusform>
            <numerusform>%n onbekende kaarten worden willekeurig ingevuld.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>{button}: press {key}.</source>
        <translation>{button}: druk op {key}.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Paused</source>
        <translation>Gepauzeerd</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The command that sends every card home</comment>
        <translation>Afmaken</translation>
    </message>
    <message>
        <source>Every card can go home.</source>
        <translation>Alle kaarten zijn weg te spelen.</translation>
    </message>
    <message>
        <source>Copy challenge</source>
        <translation>Uitdaging kopiëren</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopiëren</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Resultaat kopiëren</translation>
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
        <translation>Nog een poging</translation>
    </message>
    <message>
        <source>This deal can be won from the start.</source>
        <translation>Dit spel is vanaf het begin te winnen.</translation>
    </message>
    <message>
        <source>This round comes to {money}.</source>
        <translation>Deze partij komt uit op {money}.</translation>
    </message>
    <message>
        <source>No moves left that help</source>
        <translation>Geen nuttige zetten meer</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nieuw spel</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
</context>
<context>
    <name>ReadingKeys</name>
    <message>
        <source>There is no message yet.</source>
        <translation>Er is nog geen melding.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Gepauzeerd.</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Practice</source>
        <comment>A round outside the statistics</comment>
        <translation>Oefening</translation>
    </message>
    <message>
        <source>Tutor on</source>
        <comment>A mark in the bar: keep it short</comment>
        <translation>Mentor aan</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under the round&apos;s clock</comment>
        <translation>Tijd</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Under a deal&apos;s number</comment>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>Under a date</comment>
        <translation>Dagspel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The sum of all Vegas rounds</comment>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>Doeltijd</translation>
    </message>
    <message>
        <source>Moves to beat</source>
        <translation>Doelzetten</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>Under a sum of money</comment>
        <translation>Verwacht</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>Of winning, under a percentage</comment>
        <translation>Kans</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nee</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>Under Yes or No</comment>
        <translation>Oplosbaar</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>Het spel van vandaag ligt klaar.</translation>
    </message>
    <message>
        <source>Today’s deal is in progress.</source>
        <translation>Je bent bezig met het spel van vandaag.</translation>
    </message>
    <message>
        <source>Today’s deal is won.</source>
        <translation>Het spel van vandaag is gewonnen.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}: a mistake</source>
        <translation>Zet {number}: een fout</translation>
    </message>
    <message>
        <source>Move {number}: a blunder</source>
        <translation>Zet {number}: een blunder</translation>
    </message>
    <message>
        <source>Move {number}: the losing move</source>
        <translation>Zet {number}: de verliezende zet</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>Nog %n zet</numerusform>
            <numerusform>Nog %n zetten</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Beginstand</translation>
    </message>
    <message>
        <source>After move {number} of {total}</source>
        <translation>Na zet {number} van {total}</translation>
    </message>
    <message>
        <source>A peek at the hidden cards</source>
        <translation>Gespiekt bij de dichte kaarten</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>Zoek een betere zet en speel die op tafel.</translation>
    </message>
    <message>
        <source>Find a way on, and play it on the table.</source>
        <translation>Zoek een manier om verder te komen en speel die op tafel.</translation>
    </message>
    <message>
        <source>That is about as good as the coach’s move.</source>
        <translation>Dat is ongeveer even goed als de zet van de coach.</translation>
    </message>
    <message>
        <source>That is the coach’s move.</source>
        <translation>Dat is de zet van de coach.</translation>
    </message>
    <message>
        <source>Right!</source>
        <comment>The player has found a good move</comment>
        <translation>Goed!</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Er is een betere zet</translation>
    </message>
    <message>
        <source>That is the move that you played.</source>
        <translation>Dat is de zet die je speelde.</translation>
    </message>
    <message>
        <source>It costs {amount}.</source>
        <translation>Die zet kost {amount}.</translation>
    </message>
    <message>
        <source>There was a way on</source>
        <translation>Je kon nog verder</translation>
    </message>
    <message>
        <source>Move {number}: a costly move</source>
        <translation>Zet {number}: een dure zet</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>Poging {number}</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Of a move: taken back</comment>
        <translation>Ongedaan gemaakt</translation>
    </message>
    <message>
        <source>Your move in the round</source>
        <translation>Jouw zet in de partij</translation>
    </message>
    <message>
        <source>Stopping here</source>
        <translation>Hier stoppen</translation>
    </message>
    <message>
        <source>You stopped here.</source>
        <translation>Je bent hier gestopt.</translation>
    </message>
    <message>
        <source>You moved {move}.</source>
        <translation>Je legde {move}.</translation>
    </message>
    <message>
        <source>You drew from the stock.</source>
        <translation>Je trok van de stok.</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>Je keerde de aflegstapel om.</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Stop hier</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Trek van de stok</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>Keer de aflegstapel om</translation>
    </message>
    <message>
        <source>Draw on, then move {move}</source>
        <translation>Trek verder en leg dan {move}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <comment>An order: {move} is a card and its place</comment>
        <translation>Leg {move}</translation>
    </message>
    <message>
        <source>Expected money</source>
        <translation>Verwacht bedrag</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Winstkans</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>%n procentpunt winstkans</numerusform>
            <numerusform>%n procentpunten winstkans</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in {moves}</source>
        <translation>Gewonnen in {moves}</translation>
    </message>
    <message>
        <source>Lost after {moves}</source>
        <translation>Verloren na {moves}</translation>
    </message>
    <message>
        <source>Abandoned after {moves}</source>
        <translation>Opgegeven na {moves}</translation>
    </message>
    <message>
        <source>{moves} so far</source>
        <translation>Tot nu toe {moves}</translation>
    </message>
    <message>
        <source>The figures go by the cards that you could see.</source>
        <translation>De cijfers gaan uit van de kaarten die je kon zien.</translation>
    </message>
    <message>
        <source>In this round the habit cost {amount}, small slips included.</source>
        <translation>In deze partij kostte die gewoonte {amount}, kleine onnauwkeurigheden meegeteld.</translation>
    </message>
    <message>
        <source>The habit that cost most</source>
        <translation>De duurste gewoonte</translation>
    </message>
    <message>
        <source>Par, the solver’s shortest win, is {moves}.</source>
        <translation>Par, de kortste winst van de oplosser, is {moves}.</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>Geluk speelde nauwelijks een rol.</translation>
    </message>
    <message>
        <source>Luck was with you: the cards that turned up gave {amount}.</source>
        <translation>Je had geluk: de opengedraaide kaarten leverden {amount} op.</translation>
    </message>
    <message>
        <source>Luck was against you: the cards that turned up took {amount}.</source>
        <translation>Je had pech: de opengedraaide kaarten kostten {amount}.</translation>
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
        <translation>Vanaf hier &amp;spelen</translation>
    </message>
    <message>
        <source>Opens this table for practice.</source>
        <translation>Opent deze tafel als oefening.</translation>
    </message>
</context>
<context>
    <name>RoundsDialog</name>
    <message>
        <source>Rounds</source>
        <translation>Partijen</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>Partij &amp;beëindigen</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translation>Er wacht geen partij.</translation>
    </message>
    <message>
        <source>You can bring this round back until your next move.</source>
        <translation>Tot je volgende zet kun je deze partij terughalen.</translation>
    </message>
    <message>
        <source>A round waits until you end it.</source>
        <translation>Elke partij wacht tot je haar beëindigt.</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Terughalen</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Doorspelen</translation>
    </message>
    <message>
        <source>Ended: {round}.</source>
        <translation>Beëindigd: {round}.</translation>
    </message>
</context>
<context>
    <name>SecondPress</name>
    <message>
        <source>Press the key again to go ahead.</source>
        <translation>Druk nog eens op de toets om door te gaan.</translation>
    </message>
    <message>
        <source>If the coach plays a move, a win won’t count for the daily streak or for records.</source>
        <translation>Als de coach een zet speelt, telt winst niet voor de dagreeks of voor records.</translation>
    </message>
    <message>
        <source>Being shown how is help, so this deal would set no record.</source>
        <translation>Laten voordoen geldt als hulp, dus dit spel levert dan geen record op.</translation>
    </message>
    <message>
        <source>Asking if you can win is help, so this deal would set no record.</source>
        <translation>Vragen of je kunt winnen geldt als hulp, dus dit spel levert dan geen record op.</translation>
    </message>
    <message>
        <source>Going back to the last winnable move is help, so this deal would set no record.</source>
        <translation>Teruggaan naar de laatste oplosbare stand geldt als hulp, dus dit spel levert dan geen record op.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>System</source>
        <comment>Light or dark, as the system is</comment>
        <translation>Systeem</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>A heading: how the game looks</comment>
        <translation>Uiterlijk</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Kaartrug</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>Vierkleurenkaarten</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Grote opdruk</translation>
    </message>
    <message>
        <source>Stock and foundations at the sides</source>
        <translation>Stok en basisstapels opzij</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Linkshandige indeling</translation>
    </message>
    <message>
        <source>Plays it</source>
        <translation>Speelt hem</translation>
    </message>
    <message>
        <source>Selects it</source>
        <translation>Selecteert hem</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snel</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>No animation</comment>
        <translation>Uit</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A heading over some settings</comment>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>A click on a card</source>
        <translation>Klik op een kaart</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animatie</translation>
    </message>
    <message>
        <source>Send safe cards home automatically</source>
        <translation>Veilige kaarten automatisch wegspelen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Geluid</translation>
    </message>
    <message>
        <source>Either of these two helps every round, so no win sets a record.</source>
        <translation>De laatste twee gelden in elke partij als hulp, dus winst levert dan geen record op.</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>Altijd tonen</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>De klok</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>De score</translation>
    </message>
    <message>
        <source>The money, in Vegas</source>
        <translation>Het geld, bij Vegas</translation>
    </message>
    <message>
        <source>Whether I can still win</source>
        <translation>Of ik nog kan winnen</translation>
    </message>
    <message>
        <source>My chance of winning</source>
        <translation>Mijn winstkans</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>Er staat geen tekst op het klembord.</translation>
    </message>
    <message>
        <source>Copied the link to this deal.</source>
        <translation>Link naar dit spel gekopieerd.</translation>
    </message>
    <message>
        <source>A link holds up to 10,000 moves, and this round has more.</source>
        <translation>In een link passen 10.000 zetten, en deze partij heeft er meer.</translation>
    </message>
    <message>
        <source>Copied the link to this position.</source>
        <translation>Link naar deze stand gekopieerd.</translation>
    </message>
    <message>
        <source>Copied this table as text, hidden cards and all.</source>
        <translation>Tafel als tekst gekopieerd, met dichte kaarten en al.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Uitdaging gekopieerd, om naar een vriend te sturen.</translation>
    </message>
    <message>
        <source>Copied your result to paste to a friend.</source>
        <translation>Resultaat gekopieerd, om naar een vriend te sturen.</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Notes on the round</source>
        <translation>Notities bij de partij</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>Zetten worden beoordeeld</translation>
    </message>
    <message>
        <source>Judging the moves…</source>
        <translation>Zetten worden beoordeeld…</translation>
    </message>
    <message>
        <source>&amp;Judge the moves</source>
        <translation>Zetten &amp;beoordelen</translation>
    </message>
    <message>
        <source>That counts as help: from then on, no win of this deal sets a record.</source>
        <translation>Dat geldt als hulp: daarna levert winst in dit spel geen record meer op.</translation>
    </message>
    <message>
        <source>There were too few choices to judge your play.</source>
        <translation>Er waren te weinig keuzes om je zetten te beoordelen.</translation>
    </message>
    <message>
        <source>No move was a mistake, and there is still a way on.</source>
        <translation>Geen enkele zet was een fout, en je kunt nog verder.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Je hebt geen fouten gemaakt.</translation>
    </message>
    <message>
        <source>No one move was a mistake, but small slips added up.</source>
        <translation>Geen enkele zet was een fout, maar kleine onnauwkeurigheden stapelden zich op.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>De analyse kon niet worden voltooid.</translation>
    </message>
</context>
<context>
    <name>SittingDialog</name>
    <message>
        <source>The puzzle</source>
        <translation>De puzzel</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <comment>The puzzle’s answer</comment>
        <translation>&amp;Laat zien</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>Puzzel {number} van {total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The puzzles</comment>
        <translation>Afronden</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Volgende puzzel</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Antwoord afspelen</translation>
    </message>
    <message>
        <source>This puzzle could not be marked.</source>
        <translation>Deze puzzel kon niet worden nagekeken.</translation>
    </message>
</context>
<context>
    <name>SkillChart</name>
    <message>
        <source>Chart of skill over time: {first} on {day}, and {last} now</source>
        <translation>Grafiek van het verloop van de speelsterkte: {first} op {day}, en nu {last}</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Skill</source>
        <translation>Speelsterkte</translation>
    </message>
    <message>
        <source>Between {low} and {high}, where the coach is 100.</source>
        <translation>Tussen {low} en {high} (coach: 100).</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>Op basis van %Ln keuze in {rounds}.</numerusform>
            <numerusform>Op basis van %Ln keuzes in {rounds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>%Ln recente partij</numerusform>
            <numerusform>%Ln recente partijen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>Nog %Ln partij wordt geanalyseerd…</numerusform>
            <numerusform>Nog %Ln partijen worden geanalyseerd…</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few choices to tell yet: {count} of the {least} that it takes.</source>
        <translation>Nog te weinig keuzes voor een oordeel: {count} van de {least} die nodig zijn.</translation>
    </message>
    <message>
        <source>Each round is compared with the coach’s play when it ends. Moves that you had help with don’t count, nor do rounds from earlier releases.</source>
        <translation>Elke partij wordt na afloop vergeleken met de zetten van de coach. Zetten waarbij je hulp had tellen niet mee, en partijen uit eerdere versies ook niet.</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistieken</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagina’s</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Overzicht</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geschiedenis</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>No round of this game has ended yet. Each one will be listed here.</source>
        <translation>Van dit speltype is nog geen partij beëindigd. Elke partij komt hier te staan.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSV &amp;exporteren…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importeren…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Wissen…</translation>
    </message>
    <message>
        <source>&amp;Undo reset</source>
        <translation>&amp;Herstellen</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>A verb: judge a round’s moves</comment>
        <translation>&amp;Analyseren</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <comment>Replay a round’s moves</comment>
        <translation>&amp;Bekijken</translation>
    </message>
    <message>
        <source>&amp;Play this deal again</source>
        <translation>Opnieuw &amp;spelen</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Uitdaging kopiëren</translation>
    </message>
    <message>
        <source>Judges each move. That counts as help with this deal.</source>
        <translation>Beoordeelt elke zet. Dat geldt als hulp bij dit spel.</translation>
    </message>
    <message>
        <source>Merges another data file, or a backup, into this one.</source>
        <translation>Voegt een ander gegevensbestand of een back-up samen met dit bestand.</translation>
    </message>
    <message>
        <source>Steps through the moves, with no judgements.</source>
        <translation>Loopt de zetten door, zonder oordeel.</translation>
    </message>
    <message>
        <source>The moves of this round are damaged, so it can’t be shown.</source>
        <translation>De zetten van deze partij zijn beschadigd en kunnen niet worden getoond.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Uitdaging gekopieerd, om naar een vriend te sturen.</translation>
    </message>
    <message>
        <source>CSV files with semicolons (*.csv)</source>
        <extracomment>What Excel expects where the decimal mark is a comma.</extracomment>
        <translation>CSV-bestanden met puntkomma’s (*.csv)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exporteren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-bestanden (*.csv)</translation>
    </message>
    <message>
        <source>Klondike data files (*.sqlite)</source>
        <translation>Klondike-gegevensbestanden (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importeren</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>%n partij geëxporteerd naar {file}</numerusform>
            <numerusform>%n partijen geëxporteerd naar {file}</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write {file}: {reason}</source>
        <translation>Kan {file} niet schrijven: {reason}</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its daily calendar.</source>
        <translation>Dit wist de cijfers, de geschiedenis en de dagkalender.</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its bank.</source>
        <translation>Dit wist de cijfers, de geschiedenis en het saldo.</translation>
    </message>
    <message>
        <source>This clears its figures and its history.</source>
        <translation>Dit wist de cijfers en de geschiedenis.</translation>
    </message>
    <message>
        <source>You can undo that, and unfinished rounds stay as they are.</source>
        <translation>Je kunt dat ongedaan maken, en lopende partijen blijven zoals ze zijn.</translation>
    </message>
    <message>
        <source>The reset was not undone: {reason}</source>
        <translation>Het wissen is niet ongedaan gemaakt: {reason}</translation>
    </message>
    <message>
        <source>The reset is undone.</source>
        <translation>Het wissen is ongedaan gemaakt.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{game}”?</source>
        <translation>Statistieken van ‘{game}’ wissen?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Nothing was reset: {reason}</source>
        <translation>Er is niets gewist: {reason}</translation>
    </message>
    <message>
        <source>The statistics of this game are reset.</source>
        <translation>De statistieken van dit speltype zijn gewist.</translation>
    </message>
</context>
<context>
    <name>StockStrip</name>
    <message>
        <source>The stock cards that you have seen. Drawing reaches the lit ones.</source>
        <translation>De stokkaarten die je hebt gezien. De oplichtende bereik je door te trekken.</translation>
    </message>
    <message>
        <source>no card that you have seen</source>
        <comment>What drawing reaches</comment>
        <translation>geen kaart die je hebt gezien</translation>
    </message>
    <message>
        <source>Stock strip. Drawing reaches: {cards}.</source>
        <translation>Stokoverzicht. Bereikbaar door te trekken: {cards}.</translation>
    </message>
    <message>
        <source>Once {card:the} is taken: {cards}.</source>
        <translation>Zodra {card:de} is genomen: {cards}.</translation>
    </message>
    <message>
        <source>In order: {cards}.</source>
        <translation>Op volgorde: {cards}.</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Costly moves</source>
        <translation>Dure zetten</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Overzicht</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Zet {number}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Einde</translation>
    </message>
    <message>
        <source>It cost {amount}.</source>
        <translation>Dat kostte {amount}.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Win rate</source>
        <translation>Winstpercentage</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>How many rounds</comment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Huidige reeks</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Partijen</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>Personal bests</comment>
        <translation>Records</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tijd</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The play money won or lost</comment>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Topscore</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>How many rounds</comment>
        <translation>Gespeeld</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Gewonnen zonder hulp</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>How many rounds</comment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>First try</source>
        <comment>The share of rounds won at the first try</comment>
        <translation>In één keer</translation>
    </message>
    <message>
        <source>Won with no help, Restart or Undo, the first time that you played the deal.</source>
        <translation>Gewonnen zonder hulp, Herstarten of Ongedaan maken, de eerste keer dat je het spel speelde.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>How many rounds</comment>
        <translation>Opgegeven</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>How many rounds</comment>
        <translation>Wachtend</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Langste reeks</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Beste tijd</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Minste zetten</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Gemiddeld bij winst</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Totale tijd</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Per niveau</translation>
    </message>
    <message>
        <source>Only deals that name their difficulty count here.</source>
        <translation>Hier tellen alleen spellen waarvan het niveau vermeld staat.</translation>
    </message>
    <message>
        <source>{rate}, {won} of {rounds}</source>
        <comment>Rounds won, of those ended</comment>
        <translation>{rate}, {won} van {rounds}</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>Green</source>
        <translation>Groen</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rood</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Leigrijs</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Stralen</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Golven</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The player’s own picture</comment>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Afbeelding kiezen…</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Picture of the table</source>
        <translation>Afbeelding van de tafel</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Kaarttafel</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>New record</source>
        <translation>Nieuw record</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>Ronde {number} van {passes}</translation>
    </message>
    <message>
        <source>You have met this table before, in other suits and columns.</source>
        <translation>Deze tafel heb je eerder gezien, met andere kleuren en kolommen.</translation>
    </message>
    <message>
        <source>This is from your own round of deal {number}.</source>
        <translation>Dit komt uit je eigen partij van spel {number}.</translation>
    </message>
    <message>
        <source>Play on until a new card would show. Drawing may be the best move.</source>
        <translation>Speel door tot er een nieuwe kaart te zien zou zijn. Trekken kan de beste zet zijn.</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>Wat zou jij spelen?</translation>
    </message>
    <message>
        <source>Those moves go round in circles.</source>
        <translation>Met die zetten draai je in een kringetje.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Het antwoord</translation>
    </message>
    <message>
        <source>The tempting move</source>
        <translation>De verleidelijke zet</translation>
    </message>
    <message>
        <source>Right at the first try: {solved} of {total}.</source>
        <translation>In één keer goed: {solved} van {total}.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>%n puzzel komt over een dag terug.</numerusform>
            <numerusform>%n puzzels komen over een dag terug.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep in mind</source>
        <translation>Om te onthouden</translation>
    </message>
    <message>
        <source>That was the last puzzle</source>
        <translation>Dat was de laatste puzzel</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train</source>
        <comment>A verb: practise</comment>
        <translation>Trainen</translation>
    </message>
    <message>
        <source>&amp;Solve five puzzles</source>
        <translation>Vijf puzzels &amp;oplossen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzels</translation>
    </message>
    <message>
        <source>One habit each. Those that win most rounds come first.</source>
        <translation>Eén gewoonte per les. Wat de meeste partijen wint, staat vooraan.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lessen</translation>
    </message>
    <message>
        <source>Your habit to work on</source>
        <translation>Jouw gewoonte om aan te werken</translation>
    </message>
    <message>
        <source>A new deal, with help, while your round waits. The tutor holds a costly move, says why, and lets you take it back.</source>
        <translation>Een nieuw spel, met hulp, terwijl je partij wacht. De mentor houdt een dure zet tegen, zegt waarom en laat je hem terugnemen.</translation>
    </message>
    <message>
        <source>&amp;Play with the tutor</source>
        <translation>Met de mentor &amp;spelen</translation>
    </message>
    <message>
        <source>The tutor</source>
        <translation>De mentor</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>%n puzzel komt uit je eigen partijen.</numerusform>
            <numerusform>%n puzzels komen uit je eigen partijen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>%n puzzel komt terug voor een nieuwe poging.</numerusform>
            <numerusform>%n puzzels komen terug voor een nieuwe poging.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move where a worse one tempts.</source>
        <translation>Vind de beste zet, ook al is een slechtere verleidelijk.</translation>
    </message>
    <message>
        <source>Seeing one of your own counts as a review of its deal.</source>
        <translation>Een puzzel uit je eigen partij bekijken telt als analyse van dat spel.</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles too, once their rounds have ended.</source>
        <translation>Ook je eigen fouten worden puzzels, zodra die partijen zijn afgelopen.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the deal</source>
        <translation>Naar het begin</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Vorige zet</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Volgende zet</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Naar het einde</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>Zetten afspelen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>Take it back</source>
        <translation>Terugnemen</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Weet je het zeker?</translation>
    </message>
    <message>
        <source>Moving {move} would cost about {amount}.</source>
        <translation>Als je {move} legt, kost dat ongeveer {amount}.</translation>
    </message>
    <message>
        <source>Drawing would cost about {amount}.</source>
        <translation>Trekken zou ongeveer {amount} kosten.</translation>
    </message>
    <message>
        <source>Turning the waste over would cost about {amount}.</source>
        <translation>De aflegstapel omkeren zou ongeveer {amount} kosten.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Teruggenomen.</translation>
    </message>
    <message>
        <source>The tutor is off.</source>
        <translation>De mentor staat uit.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Even denken…</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Something went wrong inside Klondike. Your round is saved.</source>
        <translation>Er ging iets mis in Klondike. Je partij is opgeslagen.</translation>
    </message>
    <message>
        <source>Something went wrong inside Klondike.</source>
        <translation>Er ging iets mis in Klondike.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>De details staan in {path}</translation>
    </message>
    <message>
        <source>Saving works again, and has caught up</source>
        <translation>Opslaan werkt weer en alles is bijgewerkt</translation>
    </message>
    <message>
        <source>Not saving: {path} is from a newer Klondike.</source>
        <translation>Er wordt niets opgeslagen: {path} is van een nieuwere Klondike.</translation>
    </message>
    <message>
        <source>Not saving for now: {path} can’t be written to.</source>
        <translation>Opslaan lukt nu niet: {path} is niet beschrijfbaar.</translation>
    </message>
    <message>
        <source>Not saving for now: the disk is full.</source>
        <translation>Opslaan lukt nu niet: de schijf is vol.</translation>
    </message>
    <message>
        <source>Not saving for now: another program has locked {path}.</source>
        <translation>Opslaan lukt nu niet: een ander programma heeft {path} vergrendeld.</translation>
    </message>
    <message>
        <source>Not saving for now: {detail} ({path}).</source>
        <translation>Opslaan lukt nu niet: {detail} ({path}).</translation>
    </message>
    <message>
        <source>You can play on, but quitting now would lose those moves.</source>
        <translation>Je kunt doorspelen, maar als je nu afsluit, gaan die zetten verloren.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, so the latest backup is in use.</source>
        <translation>Je opgeslagen partijen waren weg, dus de laatste back-up wordt gebruikt.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, and there was no good backup.</source>
        <translation>Je opgeslagen partijen waren weg, en er was geen goede back-up.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the latest backup is in use and the damaged file is kept as {path}</source>
        <translation>Je opgeslagen partijen waren beschadigd, dus de laatste back-up wordt gebruikt. Het beschadigde bestand is bewaard als {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no good backup, so they start afresh and the damaged file is kept as {path}</source>
        <translation>Je opgeslagen partijen waren beschadigd en er was geen goede back-up, dus je begint met een schone lei. Het beschadigde bestand is bewaard als {path}</translation>
    </message>
    <message>
        <source>One saved round could not be read, and is set aside in {path}</source>
        <translation>Eén opgeslagen partij was onleesbaar en is apart gezet in {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been mended. The damaged file is kept as {path}</source>
        <translation>Je opgeslagen partijen waren beschadigd en zijn hersteld. Het beschadigde bestand is bewaard als {path}</translation>
    </message>
    <message>
        <source>The setting “{name}” could not be read, and is back to its default.</source>
        <translation>De instelling ‘{name}’ was onleesbaar en staat weer op de standaardwaarde.</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message>
        <source>Move {move}.</source>
        <translation>Leg {move}.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Trek van de stok.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Keer de aflegstapel om.</translation>
    </message>
    <message>
        <source>Peeking at the hidden cards. {advice}</source>
        <translation>Gespiekt bij de dichte kaarten. {advice}</translation>
    </message>
    <message>
        <source>Next best. {advice}</source>
        <translation>De volgende keus. {advice}</translation>
    </message>
    <message>
        <source>The cards that you have seen show that this round can’t be won.</source>
        <translation>Uit de kaarten die je hebt gezien, blijkt dat deze partij niet te winnen is.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>De coach heeft {move} gelegd.</translation>
    </message>
    <message>
        <source>Drew from the stock.</source>
        <translation>Van de stok getrokken.</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Aflegstapel omgekeerd.</translation>
    </message>
    <message>
        <source>Yes: this round can still be won.</source>
        <translation>Ja, deze partij is nog te winnen.</translation>
    </message>
    <message>
        <source>No: this round can no longer be won.</source>
        <translation>Nee, deze partij is niet meer te winnen.</translation>
    </message>
    <message>
        <source>The solver could not tell if this round can be won.</source>
        <translation>De oplosser kon niet bepalen of deze partij te winnen is.</translation>
    </message>
    <message>
        <source>This deal could never be won. No move of yours lost it.</source>
        <translation>Dit spel was nooit te winnen. Aan jouw zetten lag het niet.</translation>
    </message>
    <message>
        <source>The coach’s files are missing or damaged, so it can give no hints or reviews. Installing the game again will mend that.</source>
        <translation>De bestanden van de coach ontbreken of zijn beschadigd, dus hij kan geen hints of analyses geven. Installeer Klondike opnieuw om dat te verhelpen.</translation>
    </message>
    <message>
        <source>Move {number}, or a later one, lost the round.</source>
        <translation>Zet {number} of een latere kostte je de partij.</translation>
    </message>
    <message>
        <source>Move {number} lost the round: {move}.</source>
        <translation>Zet {number} kostte je de partij: {move}.</translation>
    </message>
    <message>
        <source>Move {number}, a draw, lost the round.</source>
        <translation>Het trekken bij zet {number} kostte je de partij.</translation>
    </message>
    <message>
        <source>Bad luck: you could not have known.</source>
        <translation>Pech: dat kon je niet weten.</translation>
    </message>
    <message>
        <source>To keep the win, draw.</source>
        <translation>Om nog te kunnen winnen: trek van de stok.</translation>
    </message>
    <message>
        <source>To keep the win, draw on and then move {move}.</source>
        <translation>Om nog te kunnen winnen: trek verder en leg dan {move}.</translation>
    </message>
    <message>
        <source>To keep the win, move {move}.</source>
        <translation>Om nog te kunnen winnen: leg {move}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>klaveren</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>ruiten</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>harten</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>schoppen</translation>
    </message>
    <message>
        <source>ace of {suit}|the: the ace of {suit}</source>
        <extracomment>The plain name, then labelled forms. A sentence asks for one as {card:the}, or with a capital as {card:The}. Add whichever your language needs, such as &quot;acc&quot;.</extracomment>
        <translation>{suit}aas|de: het {suit}aas</translation>
    </message>
    <message>
        <source>2 of {suit}|the: the 2 of {suit}</source>
        <translation>{suit} 2|de: de {suit} 2</translation>
    </message>
    <message>
        <source>3 of {suit}|the: the 3 of {suit}</source>
        <translation>{suit} 3|de: de {suit} 3</translation>
    </message>
    <message>
        <source>4 of {suit}|the: the 4 of {suit}</source>
        <translation>{suit} 4|de: de {suit} 4</translation>
    </message>
    <message>
        <source>5 of {suit}|the: the 5 of {suit}</source>
        <translation>{suit} 5|de: de {suit} 5</translation>
    </message>
    <message>
        <source>6 of {suit}|the: the 6 of {suit}</source>
        <translation>{suit} 6|de: de {suit} 6</translation>
    </message>
    <message>
        <source>7 of {suit}|the: the 7 of {suit}</source>
        <translation>{suit} 7|de: de {suit} 7</translation>
    </message>
    <message>
        <source>8 of {suit}|the: the 8 of {suit}</source>
        <translation>{suit} 8|de: de {suit} 8</translation>
    </message>
    <message>
        <source>9 of {suit}|the: the 9 of {suit}</source>
        <translation>{suit} 9|de: de {suit} 9</translation>
    </message>
    <message>
        <source>10 of {suit}|the: the 10 of {suit}</source>
        <translation>{suit} 10|de: de {suit} 10</translation>
    </message>
    <message>
        <source>jack of {suit}|the: the jack of {suit}</source>
        <translation>{suit}boer|de: de {suit}boer</translation>
    </message>
    <message>
        <source>queen of {suit}|the: the queen of {suit}</source>
        <translation>{suit}vrouw|de: de {suit}vrouw</translation>
    </message>
    <message>
        <source>king of {suit}|the: the king of {suit}</source>
        <translation>{suit}heer|de: de {suit}heer</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>none</source>
        <translation>geen</translation>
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
        <translation>Spelen zonder te kijken</translation>
    </message>
    <message>
        <source>Look through the stock before you choose: it comes round again.</source>
        <translation>Bekijk de hele stok voor je kiest: die komt nog eens langs.</translation>
    </message>
    <message>
        <source>Building with no plan</source>
        <translation>Bouwen zonder plan</translation>
    </message>
    <message>
        <source>While you have a plan, take only the waste cards that it needs.</source>
        <translation>Zolang je een plan hebt, neem je van de aflegstapel alleen de kaarten die daarvoor nodig zijn.</translation>
    </message>
    <message>
        <source>Shifting the stock</source>
        <translation>De stok verschuiven</translation>
    </message>
    <message>
        <source>Before you take or leave a card, see which will come up after it.</source>
        <translation>Kijk voor je een kaart neemt of laat liggen welke er daarna boven komen.</translation>
    </message>
    <message>
        <source>The wrong card for a place</source>
        <translation>Verkeerde kaart gekozen</translation>
    </message>
    <message>
        <source>When two cards want one place, give it to the one that frees more.</source>
        <translation>Passen twee kaarten op één plek, kies dan de kaart die meer vrijmaakt.</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translation>De verkeerde heer</translation>
    </message>
    <message>
        <source>Keep an empty column for the king that frees the most cards.</source>
        <translation>Bewaar een lege kolom voor de heer die de meeste kaarten vrijmaakt.</translation>
    </message>
    <message>
        <source>Going home too soon</source>
        <translation>Te vroeg wegspelen</translation>
    </message>
    <message>
        <source>Send low cards home, but keep higher ones for others to lie on.</source>
        <translation>Speel lage kaarten weg, maar houd hogere om andere op te leggen.</translation>
    </message>
    <message>
        <source>Missing a move</source>
        <translation>Een zet missen</translation>
    </message>
    <message>
        <source>Before you draw, look for a way to turn up a card, even a long one.</source>
        <translation>Zoek voor je trekt een manier om een kaart open te draaien, ook al kost die veel zetten.</translation>
    </message>
    <message>
        <source>Giving up too soon</source>
        <translation>Te vroeg opgeven</translation>
    </message>
    <message>
        <source>Before you give up, try every card, then splitting a run or bringing a card down.</source>
        <translation>Probeer voor je opgeeft eerst elke kaart, en daarna een rijtje te splitsen of een kaart van een basisstapel terug te halen.</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Volg de les</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>This installs Klondike {version} for you and adds it to the Start menu.</source>
        <translation>Hiermee installeer je Klondike {version} voor jezelf en komt het in het Startmenu.</translation>
    </message>
    <message>
        <source>If you have played before, your games and statistics are kept.</source>
        <translation>Als je al eerder hebt gespeeld, blijven je partijen en statistieken bewaard.</translation>
    </message>
    <message>
        <source>Play Klondike</source>
        <translation>Klondike spelen</translation>
    </message>
    <message>
        <source>Klondike will be removed. Your games and statistics are kept.</source>
        <translation>Klondike wordt verwijderd. Je partijen en statistieken blijven bewaard.</translation>
    </message>
    <message>
        <source>Klondike needs Windows 10, version 1809, or later.</source>
        <translation>Klondike vereist Windows 10, versie 1809, of nieuwer.</translation>
    </message>
    <message>
        <source>Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11.</source>
        <translation>Klondike vereist 64-bits Windows. Op een Arm-processor is Windows 11 nodig.</translation>
    </message>
    <message>
        <source>Klondike is running. Close it, then choose Retry.</source>
        <extracomment>Retry is the button as Windows names it.</extracomment>
        <translation>Klondike is actief. Sluit het en kies dan Opnieuw.</translation>
    </message>
    <message>
        <source>Klondike is still running.</source>
        <translation>Klondike is nog actief.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Build only for a plan</source>
        <translation>Bouw alleen met een plan</translation>
    </message>
    <message>
        <source>You win by turning up the face-down cards. A “waiting” card lies right on one, and a “plan” is up to four moves that get it off. While you have a plan, draw past cards that it doesn’t need: each uses up a place.</source>
        <translation>Je wint door de dichte kaarten open te draaien. Een ‘wachtende’ kaart ligt direct op een dichte, en een ‘plan’ bestaat uit hoogstens vier zetten die hem eraf halen. Zolang je een plan hebt, sla je bij het trekken de kaarten over die daar niet voor nodig zijn: elk ervan kost een plek.</translation>
    </message>
    <message>
        <source>With no plan, make one “spare move” and look again: play a stock card, send a card home to its foundation, or empty a column.</source>
        <translation>Heb je geen plan, doe dan één ‘reservezet’ en kijk opnieuw: speel een kaart uit de stok, speel een kaart weg naar zijn basisstapel of maak een kolom leeg.</translation>
    </message>
    <message>
        <source>Best is to put a card on a column where it could one day lead down to a waiting card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play the highest.</source>
        <translation>Het beste is een kaart op een kolom te leggen waar hij ooit omlaag kan leiden naar een wachtende kaart, zoals een zwarte 9 naar een rode 6 leidt. De tweede keus is een kaart wegspelen. Bij gelijke opties speel je de hoogste.</translation>
    </message>
    <message>
        <source>You draw past cards that fit, so a round takes more passes. In Three passes and Vegas, take what plays in the last pass: it won’t come again.</source>
        <translation>Je slaat kaarten over die passen, dus een partij kost meer rondes. Neem bij Drie rondes en Vegas in de laatste ronde alles wat past: het komt niet terug.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:De} past, maar draait niets open. Trek verder: {first:de} geeft {last:de} een plek.</translation>
    </message>
    <message>
        <source>Find a plan</source>
        <translation>Zoek een plan</translation>
    </message>
    <message>
        <source>Pick a waiting card, one right on top of a face-down card, and work backwards. Can it go home, or onto another column? If not, what does it need, and can you fetch that from the stock or uncover it?</source>
        <translation>Kies een wachtende kaart, een die direct op een dichte kaart ligt, en redeneer terug. Kun je hem wegspelen of op een andere kolom leggen? Zo niet, wat heeft hij nodig, en kun je dat uit de stok halen of vrijmaken?</translation>
    </message>
    <message>
        <source>A plan has up to four card moves, of any kind, counting the last. Draws don’t count, even if the stock must go round. Find the shortest plans for each column, choose one, and play it through.</source>
        <translation>Een plan telt hoogstens vier zetten met kaarten, van welke soort ook, de laatste meegerekend. Trekken telt niet, ook niet als de stok rond moet. Zoek voor elke kolom de kortste plannen, kies er één en speel het uit.</translation>
    </message>
    <message>
        <source>Then start again, always in this order: low cards home, a plan, and only with no plan a spare move.</source>
        <translation>Begin dan opnieuw, altijd in deze volgorde: lage kaarten wegspelen, een plan, en alleen zonder plan een reservezet.</translation>
    </message>
    <message>
        <source>Planning takes time on the clock.</source>
        <translation>Plannen kost tijd op de klok.</translation>
    </message>
    <message>
        <source>{last:The} has nowhere to go. But {first:the} and then {second:the}, both from the stock, make it a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{last:De} kan nergens heen. Maar {first:de} en daarna {second:de}, beide uit de stok, maken er een plek voor.</translation>
    </message>
    <message>
        <source>Try two tricks before you stop</source>
        <translation>Twee trucs voor je opgeeft</translation>
    </message>
    <message>
        <source>Split a run: move part of it to another column, so that the card it lay on can go home.</source>
        <translation>Splits een rijtje: leg een deel ervan op een andere kolom, zodat je de kaart eronder kunt wegspelen.</translation>
    </message>
    <message>
        <source>Bring a card down: take the top card of a foundation back to a column, to hold a card that is in your way.</source>
        <translation>Haal een kaart terug: leg de bovenste kaart van een basisstapel weer op een kolom, als plek voor een kaart die in de weg ligt.</translation>
    </message>
    <message>
        <source>Either trick can be a step in any plan. With no plan and no spare move, use them to find the shortest way, in up to four moves, to play a stock card, get one more card home than you had, or empty a column. Don’t give up while there is one.</source>
        <translation>Beide trucs kunnen een stap in elk plan zijn. Heb je geen plan en geen reservezet, zoek er dan de kortste weg mee om in hoogstens vier zetten een kaart uit de stok te spelen, één kaart meer weggespeeld te hebben dan eerst, of een kolom leeg te maken. Geef niet op zolang er zo’n weg is.</translation>
    </message>
    <message>
        <source>Bringing a card down costs 15 points of score.</source>
        <translation>Een kaart terughalen kost 15 punten van je score.</translation>
    </message>
    <message>
        <source>It looks like the end. But bring {first:the} down from its foundation, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>Het lijkt afgelopen. Maar haal {first:de} terug van de basisstapel, en {last:de} heeft een plek.</translation>
    </message>
    <message>
        <source>Choose between plans</source>
        <translation>Kies tussen plannen</translation>
    </message>
    <message>
        <source>Twins are the two cards of one rank and colour, such as the black 7s. They want the same places. So it is a risk to move a card onto a column while you haven’t seen its twin, which may turn up and find its place gone.</source>
        <translation>Tweelingen zijn de twee rode of de twee zwarte kaarten van één waarde, zoals de zwarte zevens. Ze willen dezelfde plekken. Het is dus een risico om een kaart op een kolom te leggen zolang je zijn tweeling niet hebt gezien: die kan opduiken en zijn plek bezet vinden.</translation>
    </message>
    <message>
        <source>Count each plan’s risks, leaving out its last move, and choose the plan with the fewest. Of equals, dig in the column with the most face-down cards. Only after that, prefer the shorter plan.</source>
        <translation>Tel de risico’s van elk plan, zonder de laatste zet, en kies het plan met de minste. Bij gelijke opties graaf je in de kolom met de meeste dichte kaarten. Pas daarna gaat het kortere plan voor.</translation>
    </message>
    <message>
        <source>When either twin would do, build the one whose foundation is lower. The other may go home sooner.</source>
        <translation>Kan het met beide tweelingen, leg dan die met de laagste basisstapel aan. De andere kun je misschien eerder wegspelen.</translation>
    </message>
    <message>
        <source>The best plan is often not the quickest, so this adds moves.</source>
        <translation>Het beste plan is vaak niet het snelste, dus dit kost extra zetten.</translation>
    </message>
    <message>
        <source>{tempting:The} and {last:the} want the same place. Give it to {last:the}, which covers more face-down cards.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:De} en {last:de} willen dezelfde plek. Geef die aan {last:de}, waar meer dichte kaarten onder liggen.</translation>
    </message>
    <message>
        <source>Count in threes</source>
        <translation>Tel in drietallen</translation>
    </message>
    <message>
        <source>In draw 3, only every third card comes up, and the last. Taking one shifts all those after it, so a plan may take a card just to bring up another.</source>
        <translation>Bij trek 3 komt alleen elke derde kaart boven, en de laatste. Neem je er een, dan verschuiven alle kaarten erna. In een plan neem je dus soms een kaart alleen om een andere boven te krijgen.</translation>
    </message>
    <message>
        <source>Before a spare move, picture the next pass from its start. How many of the cards that come up could go home or onto a column? Make the move that leaves the most. Of equals, take the stock card nearest the end. This comes before all other advice on spare moves.</source>
        <translation>Stel je vóór een reservezet de volgende ronde voor, vanaf het begin. Hoeveel van de kaarten die boven komen kun je wegspelen of op een kolom leggen? Doe de zet die er de meeste overlaat. Bij gelijke opties neem je de kaart die het dichtst bij het eind van de stok zit. Dit gaat vóór alle andere raad over reservezetten.</translation>
    </message>
    <message>
        <source>The same count decides between plans of equal risk, depth and length.</source>
        <translation>Dezelfde telling beslist tussen plannen met gelijk risico, gelijke diepte en gelijke lengte.</translation>
    </message>
    <message>
        <source>Counting takes time, though the stock strip helps. From the third time that you turn the waste over, each costs 20 points of score.</source>
        <translation>Tellen kost tijd, al helpt het stokoverzicht. Vanaf de derde keer kost elk omkeren van de aflegstapel 20 punten van je score.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but take {first:the} instead. That shifts the stock so that {second:the} comes up, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:De} past, maar neem liever {first:de}. Dan verschuift de stok, zodat {second:de} boven komt, en heeft {last:de} een plek.</translation>
    </message>
    <message>
        <source>Don’t rush to make or fill a space</source>
        <translation>Geen haast met lege kolommen</translation>
    </message>
    <message>
        <source>Only a king can fill an empty column. Emptying one early gains nothing, and leaves you one place fewer to build on. Filling it early may shut out the king that you need.</source>
        <translation>Alleen een heer kan een lege kolom vullen. Een kolom vroeg leegmaken levert niets op, en je houdt een plek minder over om op te bouwen. Hem vroeg vullen kan de heer buitensluiten die je nodig hebt.</translation>
    </message>
    <message>
        <source>So while you have a plan, make or fill a space only as one of its steps. The plan then picks your king: a red king takes a black queen, then a red jack.</source>
        <translation>Zolang je een plan hebt, leeg of vul je een kolom dus alleen als stap daarin. Het plan kiest dan je heer: op een rode heer komt een zwarte vrouw en dan een rode boer.</translation>
    </message>
    <message>
        <source>With no plan, either can be your spare move. But a king is the last choice there, unless it could one day lead down to a waiting card.</source>
        <translation>Zonder plan kan elk van beide je reservezet zijn. Maar een heer is dan de laatste keus, tenzij hij ooit omlaag kan leiden naar een wachtende kaart.</translation>
    </message>
    <message>
        <source>Nothing but patience: a column may stand empty for a while.</source>
        <translation>Alleen geduld: een kolom kan een tijdje leeg blijven.</translation>
    </message>
    <message>
        <source>{tempting:The} could have the only space. Keep it for {first:the}, which gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:De} zou de enige lege kolom kunnen krijgen. Bewaar die voor {first:de}, die {last:de} een plek geeft.</translation>
    </message>
    <message>
        <source>Send only low cards home at once</source>
        <translation>Speel alleen lage kaarten meteen weg</translation>
    </message>
    <message>
        <source>A card is low if it is at most two ranks above your lowest foundation. Aces and twos always are. Once all four aces are home, threes are low too.</source>
        <translation>Een kaart is laag als hij hoogstens twee waarden boven je laagste basisstapel zit. Azen en tweeën zijn altijd laag. Zijn alle vier de azen weggespeeld, dan zijn de drieën het ook.</translation>
    </message>
    <message>
        <source>Send low cards home from the columns before you look for a plan. In draw 1, fetch them from the stock too. In draw 3, leave those for a plan or a spare move: each is a way to shift the stock.</source>
        <translation>Speel lage kaarten uit de kolommen weg voor je een plan zoekt. Haal ze bij trek 1 ook uit de stok. Bewaar die bij trek 3 voor een plan of een reservezet: met elk ervan kun je de stok verschuiven.</translation>
    </message>
    <message>
        <source>Higher cards stay, since a black 5 may be the only place for a red 4. Send one home only in a plan, or as a spare move.</source>
        <translation>Hogere kaarten blijven liggen, want een zwarte 5 kan de enige plek voor een rode 4 zijn. Speel ze alleen weg in een plan of als reservezet.</translation>
    </message>
    <message>
        <source>Your score rises later. In Vegas, send home all that you can before you end a round.</source>
        <translation>Je score stijgt later. Speel bij Vegas alles weg wat kan voor je een partij beëindigt.</translation>
    </message>
    <message>
        <source>{tempting:The} could go home, but it is the only place for {last:the}.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:De} kan weg, maar is de enige plek voor {last:de}.</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Eerst kijken, dan spelen</translation>
    </message>
    <message>
        <source>Before your first move, draw through the whole stock and play nothing, not even an ace. When you turn the waste over, the cards come back in the same order.</source>
        <translation>Trek vóór je eerste zet de hele stok door en speel niets, zelfs geen aas. Als je de aflegstapel omkeert, komen de kaarten in dezelfde volgorde terug.</translation>
    </message>
    <message>
        <source>Now you know what the stock holds, and so which cards are still face down. Your plans can use any card that will come up, and you can choose the best plan instead of the first. The stock strip remembers the cards for you.</source>
        <translation>Nu weet je wat er in de stok zit, en dus ook welke kaarten nog dicht liggen. Je plannen kunnen elke kaart gebruiken die boven zal komen, en je kunt het beste plan kiezen in plaats van het eerste. Het stokoverzicht onthoudt de kaarten voor je.</translation>
    </message>
    <message>
        <source>A look adds moves. In draw 1 it takes up to 100 points of score, though none at the start. In Three passes and Vegas it spends a pass, so never look in the last.</source>
        <translation>Kijken kost extra zetten. Bij trek 1 kost het tot 100 punten van je score, al is dat aan het begin niets. Bij Drie rondes en Vegas kost het een ronde, dus kijk nooit in de laatste.</translation>
    </message>
    <message>
        <source>{tempting:The} could move at once. But a look finds {first:the}, which gets {last:the} off the deepest column, so that plan goes first.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:De} kun je meteen verplaatsen. Maar wie kijkt, vindt {first:de}, die {last:de} van de diepste kolom haalt. Dat plan gaat dus voor.</translation>
    </message>
</context>
<context>
    <name>links</name>
    <message>
        <source>Enter a deal number, a link or a table.</source>
        <translation>Voer een spelnummer, een link of een tafel in.</translation>
    </message>
    <message>
        <source>That is too long for a link or a table: the limit is 64 KiB.</source>
        <translation>Dat is te lang voor een link of tafel: de grens is 64 KiB.</translation>
    </message>
    <message>
        <source>There is no deal number or link in “{0}”.</source>
        <translation>Er staat geen spelnummer of link in ‘{0}’.</translation>
    </message>
    <message>
        <source>A link looks like klondike://deal/617?draw=3.</source>
        <translation>Een link ziet eruit als klondike://deal/617?draw=3.</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>‘{0}’ is geen getal.</translation>
    </message>
    <message>
        <source>{0} is not a whole number.</source>
        <translation>{0} is geen geheel getal.</translation>
    </message>
    <message>
        <source>Deals run from 1 to 1,000,000, so there is no {0}.</source>
        <translation>De spellen lopen van 1 tot en met 1.000.000, dus {0} bestaat niet.</translation>
    </message>
    <message>
        <source>There are two numbers here, {0} and {1}. Enter one.</source>
        <translation>Hier staan twee getallen, {0} en {1}. Voer er één in.</translation>
    </message>
    <message>
        <source>There are two different links here. Enter one.</source>
        <translation>Hier staan twee verschillende links. Voer er één in.</translation>
    </message>
    <message>
        <source>Draw is 1 or 3, not “{0}”.</source>
        <translation>Je trekt 1 of 3 kaarten, niet ‘{0}’.</translation>
    </message>
    <message>
        <source>This names both draw 1 and draw 3. Enter one.</source>
        <translation>Hier staat zowel trek 1 als trek 3. Kies er één.</translation>
    </message>
    <message>
        <source>The variant is classic, three-pass or vegas, not “{0}”.</source>
        <translation>De variant is classic, three-pass of vegas, niet ‘{0}’.</translation>
    </message>
    <message>
        <source>This names two variants, “{0}” and “{1}”. Enter one.</source>
        <translation>Hier staan twee varianten, ‘{0}’ en ‘{1}’. Kies er één.</translation>
    </message>
    <message>
        <source>“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”.</source>
        <translation>‘{0}’ is onduidelijk. Schrijf een speltype als ‘Vegas, draw 3’ en de ronde van een tafel als ‘pass 2’.</translation>
    </message>
    <message>
        <source>“{0}” does not go with this link. Enter one of them.</source>
        <translation>‘{0}’ hoort niet bij deze link. Voer een van beide in.</translation>
    </message>
    <message>
        <source>That link has more than 10,000 moves.</source>
        <translation>Die link heeft meer dan 10.000 zetten.</translation>
    </message>
    <message>
        <source>Move {0} is cut off. Copy the whole link again.</source>
        <translation>Zet {0} is afgebroken. Kopieer de hele link opnieuw.</translation>
    </message>
    <message>
        <source>Move {0}, “{1}”, is not a move.</source>
        <translation>Zet {0}, ‘{1}’, is geen zet.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal in that deal.</source>
        <translation>Zet {0}, {1}, mag niet in dat spel.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal on that table.</source>
        <translation>Zet {0}, {1}, mag niet op die tafel.</translation>
    </message>
    <message>
        <source>“{0}” is not a card. Cards look like 7D, 10H or QS.</source>
        <translation>‘{0}’ is geen kaart. Kaarten schrijf je als 7D, 10H of QS.</translation>
    </message>
    <message>
        <source>Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4.</source>
        <translation>Kaart {0}, ‘{1}’, is geen kaart: waarden lopen van 01 tot en met 13, kleuren van 1 tot en met 4.</translation>
    </message>
    <message>
        <source>{0} is there twice.</source>
        <translation>{0} komt twee keer voor.</translation>
    </message>
    <message>
        <source>{0} is there twice, and {1} is missing.</source>
        <translation>{0} komt twee keer voor, en {1} ontbreekt.</translation>
    </message>
    <message>
        <source>{0} is there twice: it is also home, under {1}.</source>
        <translation>{0} komt twee keer voor: de kaart ligt ook op de basisstapel, onder {1}.</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>{0} ontbreekt.</translation>
    </message>
    <message>
        <source>These cards are missing: {0}.</source>
        <translation>Deze kaarten ontbreken: {0}.</translation>
    </message>
    <message>
        <source>A table has 52 cards, and this one has {0}.</source>
        <translation>Een tafel heeft 52 kaarten, en deze heeft er {0}.</translation>
    </message>
    <message>
        <source>A table has seven columns, and this one has {0}.</source>
        <translation>Een tafel heeft zeven kolommen, en deze heeft er {0}.</translation>
    </message>
    <message>
        <source>There is no line for column {0}.</source>
        <translation>Er is geen regel voor kolom {0}.</translation>
    </message>
    <message>
        <source>Columns run from 1 to 7, so there is no {0}.</source>
        <translation>De kolommen lopen van 1 tot en met 7, dus {0} bestaat niet.</translation>
    </message>
    <message>
        <source>“{0}” is there twice. Enter one table.</source>
        <translation>‘{0}’ komt twee keer voor. Voer één tafel in.</translation>
    </message>
    <message>
        <source>“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”.</source>
        <translation>‘{0}’ hoort bij geen enkele stapel. Schrijf een tafel in regels, zoals ‘1: 7D’ en ‘2: ?? AH’.</translation>
    </message>
    <message>
        <source>Column {0} is not a run: {1} can’t lie on {2}, unless that is face down.</source>
        <translation>Kolom {0} is geen rijtje: {1} kan alleen op {2} liggen als die dicht ligt.</translation>
    </message>
    <message>
        <source>Column {0} must end in a face-up card.</source>
        <translation>Kolom {0} moet op een open kaart eindigen.</translation>
    </message>
    <message>
        <source>Column {0} has an unknown card face up. Name it.</source>
        <translation>In kolom {0} ligt een onbekende kaart open. Geef aan welke het is.</translation>
    </message>
    <message>
        <source>Column {0} has a face-down card on a face-up one.</source>
        <translation>In kolom {0} ligt een dichte kaart op een open kaart.</translation>
    </message>
    <message>
        <source>Column {0} has more face-down cards than a deal leaves there.</source>
        <translation>Kolom {0} heeft meer dichte kaarten dan daar worden gedeeld.</translation>
    </message>
    <message>
        <source>The stock and waste hold 24 cards at most, and this table leaves them {0}.</source>
        <translation>Stok en aflegstapel bevatten hoogstens 24 kaarten, en bij deze tafel zijn het er {0}.</translation>
    </message>
    <message>
        <source>A card that is home can’t be unknown. Name it.</source>
        <translation>Een weggespeelde kaart kan niet onbekend zijn. Geef aan welke het is.</translation>
    </message>
    <message>
        <source>Home names both {0} and {1}. Give each suit’s top card.</source>
        <translation>Bij ‘home’ staan zowel {0} als {1}. Geef per kleur de bovenste kaart.</translation>
    </message>
    <message>
        <source>This game has no pass “{0}”.</source>
        <translation>Dit speltype heeft geen ronde ‘{0}’.</translation>
    </message>
    <message>
        <source>This names both pass {0} and pass {1}. Enter one.</source>
        <translation>Hier staat zowel ronde {0} als ronde {1}. Kies er één.</translation>
    </message>
    <message>
        <source>This JSON is broken or cut off at “{0}”.</source>
        <translation>Deze JSON is ongeldig of afgebroken bij ‘{0}’.</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply or too large for a table.</source>
        <translation>Deze JSON is te diep genest of te groot voor een tafel.</translation>
    </message>
    <message>
        <source>This JSON has no “tableau piles”.</source>
        <translation>In deze JSON ontbreekt ‘tableau piles’.</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>Column {0}</source>
        <translation>Kolom {0}</translation>
    </message>
    <message>
        <source>Foundation of {0}</source>
        <extracomment>{0} is a suit, the same word as in a card&apos;s name.</extracomment>
        <translation>Basisstapel {0}</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Aflegstapel</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Stok</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leeg</translation>
    </message>
    <message>
        <source>spent</source>
        <comment>Of a stock with no pass left</comment>
        <translation>op</translation>
    </message>
    <message>
        <source>turns the waste over</source>
        <translation>keert de aflegstapel om</translation>
    </message>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>onder %n kaart</numerusform>
            <numerusform>onder %n kaarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>%n dicht</numerusform>
            <numerusform>%n dicht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n kaart</numerusform>
            <numerusform>%n kaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>pass {number} of {passes}</source>
        <translation>ronde {number} van {passes}</translation>
    </message>
    <message>
        <source>up to {card}</source>
        <extracomment>After a column&apos;s top card: the card at the base of its run.</extracomment>
        <translation>tot en met {card}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <extracomment>After the waste&apos;s top card: the one or two that show beneath it.</extracomment>
        <translation>daaronder {cards}</translation>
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
        <translation>−$&#xa0;{0}</translation>
    </message>
    <message>
        <source>${0}</source>
        <translation>$&#xa0;{0}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <extracomment>Every {moves}. It can have labelled forms as a card does: &quot;%n Züge|dat: %n Zügen&quot;.</extracomment>
        <translation>
            <numerusform>%n zet</numerusform>
            <numerusform>%n zetten</numerusform>
        </translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Jouw tafel</translation>
    </message>
    <message>
        <source>Deal {0}</source>
        <comment>A noun, and its number</comment>
        <translation>Spel {0}</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <comment>Cards turned at a time: 1 or 3</comment>
        <translation>Trek {0}</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassiek</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>Drie rondes</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>{variant}, draw {draw}</source>
        <translation>{variant}, trek {draw}</translation>
    </message>
    <message>
        <source>Clean</source>
        <comment>A round played with no help</comment>
        <translation>Zonder hulp</translation>
    </message>
    <message>
        <source>With help</source>
        <comment>A round in which the coach gave advice</comment>
        <translation>Met hulp</translation>
    </message>
    <message>
        <source>Coach played</source>
        <comment>A round in which the coach played</comment>
        <translation>Coach speelde</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>A kind of deal: any at random</comment>
        <translation>Willekeurig</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Oplosbaar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Gemiddeld</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Moeilijk</translation>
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
        <translation>Score</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tijd</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Zeges op rij</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>Je beste tijd!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <translation>Nog nooit zo weinig zetten!</translation>
    </message>
    <message>
        <source>Your high score!</source>
        <translation>Je topscore!</translation>
    </message>
    <message>
        <source>Practice rounds stay out of the statistics.</source>
        <translation>Oefeningen tellen niet mee in de statistieken.</translation>
    </message>
    <message>
        <source>A clean win.</source>
        <translation>Gewonnen zonder hulp.</translation>
    </message>
    <message>
        <source>With help: it counts as a win, but sets no record.</source>
        <translation>Met hulp: het telt als winst, maar levert geen record op.</translation>
    </message>
    <message>
        <source>Coach played: it counts as a win, but not for records or the daily streak.</source>
        <translation>Coach speelde: het telt als winst, maar niet voor records of de dagreeks.</translation>
    </message>
    <message>
        <source>The coach played a move in this round. A win counts, but not for records or the daily streak.</source>
        <translation>De coach heeft in deze partij een zet gespeeld. Winst telt, maar niet voor records of de dagreeks.</translation>
    </message>
    <message>
        <source>You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets no record.</source>
        <translation>Je hebt bij dit spel een hint of analyse gezien, gespiekt of de mentor gebruikt. Winst telt, maar levert geen record op.</translation>
    </message>
    <message>
        <source>The tutor stops you before a costly move, and says why.</source>
        <translation>De mentor houdt je tegen vóór een dure zet en zegt waarom.</translation>
    </message>
    <message>
        <source>A win counts, but sets no record.</source>
        <translation>Winst telt, maar levert geen record op.</translation>
    </message>
    <message>
        <source>The daily deal for {day} is yours.</source>
        <translation>Het dagspel van {day} is binnen.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Reeks: %n dag.</numerusform>
            <numerusform>Reeks: %n dagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the challenge of {moves} in {time}!</source>
        <translation>Je hebt de uitdaging van {moves} in {time} verslagen!</translation>
    </message>
    <message>
        <source>You beat the challenge’s {moves}, but not its {time}.</source>
        <translation>Je bleef onder de {moves} van de uitdaging, maar niet onder de tijd van {time}.</translation>
    </message>
    <message>
        <source>You beat the challenge’s {time}, but not its {moves}.</source>
        <translation>Je bleef onder de tijd van {time}, maar niet onder de {moves} van de uitdaging.</translation>
    </message>
    <message>
        <source>You tied the challenge of {moves} in {time}.</source>
        <translation>Je hebt de uitdaging van {moves} in {time} geëvenaard.</translation>
    </message>
    <message>
        <source>The challenge of {moves} in {time} stands.</source>
        <translation>De uitdaging van {moves} in {time} blijft staan.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}, with help.</source>
        <translation>Een vriend won dit spel met {moves} in {time}, met hulp.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}.</source>
        <translation>Een vriend won dit spel met {moves} in {time}.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Kun jij het beter?</translation>
    </message>
    <message>
        <source>To beat: {moves} in {time}</source>
        <translation>Te verslaan: {moves} in {time}</translation>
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
        <translation>Patience</translation>
    </message>
    <message>
        <source>Solitaire that knows if you can still win</source>
        <extracomment>With no full stop.</extracomment>
        <translation>Patience dat weet of je nog kunt winnen</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <extracomment>Words that find the game in that menu, each ended by a plain semicolon. Use any number.</extracomment>
        <translation>patience;solitaire;kaarten;kaartspel;</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The file could not be opened: {reason}</source>
        <translation>Het bestand kon niet worden geopend: {reason}</translation>
    </message>
    <message>
        <source>The picture could not be saved: {reason}</source>
        <translation>De afbeelding kon niet worden opgeslagen: {reason}</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>Het is geen JPEG-, PNG-, WebP-, GIF- of BMP-afbeelding.</translation>
    </message>
    <message>
        <source>The file is too large: the most is {limit} MB.</source>
        <translation>Het bestand is te groot: het maximum is {limit} MB.</translation>
    </message>
    <message>
        <source>The picture is too large, at {width} by {height}. The most is {limit} megapixels.</source>
        <translation>De afbeelding is met {width} bij {height} te groot. Het maximum is {limit} megapixel.</translation>
    </message>
    <message>
        <source>WebP can’t be read on this system. Save it as a JPEG or PNG.</source>
        <translation>WebP is op dit systeem niet te lezen. Sla de afbeelding op als JPEG of PNG.</translation>
    </message>
    <message>
        <source>The picture is damaged, or only part of it is there.</source>
        <translation>De afbeelding is beschadigd of onvolledig.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Stok</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Aflegstapel</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Basisstapels</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolommen</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Trek 1</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <translation>Trek 3</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Afbeeldingen ({patterns})</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Afbeelding kiezen</translation>
    </message>
    <message>
        <source>Where should this picture go?</source>
        <translation>Waar moet deze afbeelding komen?</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Kaartrug</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>{name} can’t be used</source>
        <translation>{name} is niet bruikbaar</translation>
    </message>
    <message>
        <source>The picture can’t be used</source>
        <translation>De afbeelding is niet bruikbaar</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Je eigen afbeelding</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{card:the} to its foundation</source>
        <translation>{card:de} op de basisstapel</translation>
    </message>
    <message>
        <source>{card:the} onto {under:the} in column {column}</source>
        <translation>{card:de} op {under:de} in kolom {column}</translation>
    </message>
    <message>
        <source>{card:the} to empty column {column}</source>
        <translation>{card:de} in de lege kolom {column}</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Aflegstapel omgekeerd.</translation>
    </message>
    <message>
        <source>Turned the waste over, for pass {number} of {passes}.</source>
        <translation>Aflegstapel omgekeerd: ronde {number} van {passes}.</translation>
    </message>
    <message>
        <source>Moved {move}, turning up {card:the}.</source>
        <translation>Je hebt {move} gelegd en {card:de} opengedraaid.</translation>
    </message>
    <message>
        <source>Moved {move}, uncovering {card:the}.</source>
        <translation>Je hebt {move} gelegd. Nu ligt {card:de} vrij.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Je hebt {move} gelegd.</translation>
    </message>
    <message>
        <source>Drew {0:the}.</source>
        <translation>{0:De} getrokken.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the}.</source>
        <translation>{0:De} getrokken, met daaronder {1:de}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the} and {2:the}.</source>
        <translation>{0:De} getrokken, met daaronder {1:de} en {2:de}.</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>Afgemaakt met nog %n zet.</numerusform>
            <numerusform>Afgemaakt met nog %n zetten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>%n veilige kaart weggespeeld.</numerusform>
            <numerusform>%n veilige kaarten weggespeeld.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>De aflegstapel omkeren kostte %n punt.</numerusform>
            <numerusform>De aflegstapel omkeren kostte %n punten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>Een kaart terughalen kostte %n punt.</numerusform>
            <numerusform>Een kaart terughalen kostte %n punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Took back Finish.</source>
        <translation>Afmaken teruggenomen.</translation>
    </message>
    <message>
        <source>Took back a draw.</source>
        <translation>Trekken teruggenomen.</translation>
    </message>
    <message>
        <source>Took back a move: {move}.</source>
        <translation>Zet teruggenomen: {move}.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Je hebt niets opgepakt.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>{card:De} opgepakt, met %n kaart erop.</numerusform>
            <numerusform>{card:De} opgepakt, met %n kaarten erop.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card:the}.</source>
        <translation>{card:De} opgepakt.</translation>
    </message>
    <message>
        <source>{card:The} has no move.</source>
        <translation>{card:De} kan nergens heen.</translation>
    </message>
    <message>
        <source>{card:The} has no other move.</source>
        <translation>{card:De} kan nergens anders heen.</translation>
    </message>
    <message>
        <source>Only a king can go in an empty column.</source>
        <translation>In een lege kolom mag alleen een heer.</translation>
    </message>
    <message>
        <source>{card:The} can’t go to its foundation yet.</source>
        <translation>{card:De} kan nog niet op de basisstapel.</translation>
    </message>
    <message>
        <source>There are no cards left to draw.</source>
        <translation>Er zijn geen kaarten meer om te trekken.</translation>
    </message>
    <message>
        <source>No card is safe to send home.</source>
        <translation>Geen enkele kaart is veilig weg te spelen.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Er is niets om ongedaan te maken.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Er is niets om opnieuw te doen.</translation>
    </message>
    <message>
        <source>Finish needs every card face up and within reach.</source>
        <translation>Afmaken kan pas als alle kaarten open en bereikbaar zijn.</translation>
    </message>
    <message>
        <source>This round is won.</source>
        <translation>Deze partij is gewonnen.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Dat was de laatste ronde door de stok.</translation>
    </message>
    <message>
        <source>{card:The} is on its foundation already.</source>
        <translation>{card:De} ligt al op de basisstapel.</translation>
    </message>
    <message>
        <source>Cards can’t be put on the stock or the waste.</source>
        <translation>Op de stok en de aflegstapel kun je geen kaarten leggen.</translation>
    </message>
    <message>
        <source>{card:The} can’t go on {under:the}.</source>
        <translation>{card:De} past niet op {under:de}.</translation>
    </message>
    <message>
        <source>{card:The} could go, but that would shift the stock’s threes.</source>
        <translation>{card:De} kan weg, maar dan verschuiven de drietallen in de stok.</translation>
    </message>
    <message>
        <source>{card:The} could go, but {other:the} may need to lie on it.</source>
        <translation>{card:De} kan weg, maar misschien moet {other:de} er nog op.</translation>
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
        <translation>Basisstapels: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translation>De basisstapels zijn leeg.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n kaart weggespeeld</numerusform>
            <numerusform>%n kaarten weggespeeld</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message>
        <source>With help: the tutor will stop you before a costly move.</source>
        <translation>Met hulp: de mentor houdt je tegen vóór een dure zet.</translation>
    </message>
    <message>
        <source>Deal {number} had only Finish to go, and counts as a win.</source>
        <translation>Spel {number} hoefde alleen nog afgemaakt te worden en telt als winst.</translation>
    </message>
    <message>
        <source>Your practice is waiting.</source>
        <translation>Je oefening wacht.</translation>
    </message>
    <message>
        <source>Your round of deal {number} is waiting.</source>
        <translation>Je partij (spel {number}) wacht.</translation>
    </message>
    <message>
        <source>{deal}: {game}.</source>
        <translation>{deal}: {game}.</translation>
    </message>
    <message>
        <source>{deal}, as you left it.</source>
        <translation>{deal}: verder waar je was gebleven.</translation>
    </message>
    <message>
        <source>{deal}, from the start.</source>
        <translation>{deal}, vanaf het begin.</translation>
    </message>
    <message>
        <source>{deal} is back, as you left it.</source>
        <translation>{deal} is ongewijzigd terug.</translation>
    </message>
    <message>
        <source>This is practice, outside your statistics.</source>
        <translation>Oefening: telt niet mee.</translation>
    </message>
    <message>
        <source>This is practice. The unknown cards were filled in at random.</source>
        <translation>Dit is een oefening. De onbekende kaarten zijn willekeurig ingevuld.</translation>
    </message>
    <message>
        <source>This is a practice copy.</source>
        <translation>Dit is een oefenkopie.</translation>
    </message>
    <message>
        <source>The daily deal for {day}: {game}.</source>
        <translation>Het dagspel van {day}: {game}.</translation>
    </message>
    <message>
        <source>Practice, deal {number}</source>
        <translation>Oefening, spel {number}</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>Oefentafel</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Dagspel, {day}</translation>
    </message>
    <message>
        <source>no moves left</source>
        <translation>vastgelopen</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>Of a round that can be brought back</comment>
        <translation>vervangen</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>zojuist</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n minuut geleden</numerusform>
            <numerusform>%n minuten geleden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n uur geleden</numerusform>
            <numerusform>%n uur geleden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n dag geleden</numerusform>
            <numerusform>%n dagen geleden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. {mark}. Can you beat that?</source>
        <extracomment>{mark} is “Clean”, “With help” or “Coach played”, standing alone.</extracomment>
        <translation>Ik heb spel {number} van Klondike-patience ({game}) gewonnen met {moves} in {time}. {mark}. Kun jij het beter?</translation>
    </message>
    <message>
        <source>{moves} (par {par})</source>
        <translation>{moves} (par {par})</translation>
    </message>
    <message>
        <source>Klondike daily, {day}</source>
        <translation>Klondike-dagspel, {day}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Reeks: %n dag</numerusform>
            <numerusform>Reeks: %n dagen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Spent</source>
        <comment>No pass is left. Keep it short.</comment>
        <translation>Op</translation>
    </message>
    <message>
        <source>{number} of {passes}</source>
        <comment>A pass. Keep it short.</comment>
        <translation>{number} van {passes}</translation>
    </message>
</context>
<context>
    <name>upgrading</name>
    <message>
        <source>Upgrading your saved games. This happens only once.</source>
        <translation>Je opgeslagen partijen worden bijgewerkt. Dit gebeurt maar één keer.</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Keep drawing until {card:the} comes up.</source>
        <translation>Blijf trekken tot {card:de} boven komt.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}.</source>
        <extracomment>{card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.</extracomment>
        <translation>{card:De} biedt een plek voor {other:de}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}, which turns up a card in column {column}.</source>
        <translation>{card:De} biedt een plek voor {other:de}, waardoor je een kaart opendraait in kolom {column}.</translation>
    </message>
    <message>
        <source>Bringing {card:the} back down makes a place for {other:the}.</source>
        <translation>Door {card:de} terug te halen maak je een plek voor {other:de}.</translation>
    </message>
    <message>
        <source>Moving {card:the} clears a place for {other:the}.</source>
        <translation>Door {card:de} te verplaatsen komt er een plek vrij voor {other:de}.</translation>
    </message>
    <message>
        <source>Moving {card:the} frees {other:the} to go home.</source>
        <translation>Door {card:de} te verplaatsen komt {other:de} vrij om weg te spelen.</translation>
    </message>
    <message>
        <source>Moving {card:the} empties a column for {other:the}.</source>
        <translation>Door {card:de} te verplaatsen komt er een kolom leeg voor {other:de}.</translation>
    </message>
    <message>
        <source>Sending {card:the} home lets {other:the} follow.</source>
        <translation>Als je {card:de} wegspeelt, kan {other:de} volgen.</translation>
    </message>
    <message>
        <source>Taking {card:the} uncovers {other:the}, which drawing alone would not reach.</source>
        <translation>Als je {card:de} neemt, komt {other:de} vrij, wat met alleen trekken niet zou lukken.</translation>
    </message>
    <message>
        <source>Taking {card:the} shifts the stock, so that {other:the} comes up.</source>
        <translation>Als je {card:de} neemt, verschuift de stok, zodat {other:de} boven komt.</translation>
    </message>
    <message>
        <source>That leads to turning up the card under {other:the}.</source>
        <extracomment>The card under it is the face-down one that it covers.</extracomment>
        <translation>Dat leidt ertoe dat je de kaart onder {other:de} opendraait.</translation>
    </message>
    <message>
        <source>Playing {card:the} leads to turning up the card under {other:the}.</source>
        <translation>{card:De} spelen leidt ertoe dat je de kaart onder {other:de} opendraait.</translation>
    </message>
    <message>
        <source>The better plan plays {card:the}, and turns up the card under {other:the}.</source>
        <translation>Het betere plan speelt {card:de} en draait de kaart onder {other:de} open.</translation>
    </message>
    <message>
        <source>The card under {other:the} can be turned up afterwards.</source>
        <translation>De kaart onder {other:de} kun je daarna opendraaien.</translation>
    </message>
    <message>
        <source>From there the round can be won.</source>
        <translation>Van daaruit is de partij te winnen.</translation>
    </message>
    <message>
        <source>This leads to a card that is still in the stock.</source>
        <translation>Dit leidt naar een kaart die nog in de stok zit.</translation>
    </message>
    <message>
        <source>No card ever needs to lie on an ace or a 2, so {card:the} can go home.</source>
        <translation>Op een aas of een 2 hoeft nooit een kaart te liggen, dus je kunt {card:de} wegspelen.</translation>
    </message>
    <message>
        <source>Both cards that could lie on {card:the} are home, so it is safe there too.</source>
        <translation>Beide kaarten die op {card:de} passen zijn weggespeeld, dus ook deze kan veilig weg.</translation>
    </message>
    <message>
        <source>No card needs {card:the} for a place any more, so it can go home.</source>
        <extracomment>That is, no card needs to be built on it.</extracomment>
        <translation>Geen kaart heeft {card:de} nog nodig als plek, dus je kunt deze wegspelen.</translation>
    </message>
    <message>
        <source>Dig the deeper column first: more cards lie under {card:the} than under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Begin met de diepere kolom: onder {card:de} liggen meer kaarten dan onder {other:de}.</translation>
    </message>
    <message>
        <source>No other card needs the place on {other:the}, so it is free to use.</source>
        <translation>Geen andere kaart heeft de plek op {other:de} nodig, dus je kunt die gerust gebruiken.</translation>
    </message>
    <message>
        <source>There is an empty column for every king that needs one, so use one.</source>
        <translation>Er is een lege kolom voor elke heer die er een nodig heeft, dus gebruik er een.</translation>
    </message>
    <message>
        <source>Turning up a card is worth more than keeping the place on {other:the}.</source>
        <translation>Een kaart opendraaien is meer waard dan de plek op {other:de} vrijhouden.</translation>
    </message>
    <message>
        <source>An empty column is well spent on a king that turns up a card.</source>
        <translation>Een lege kolom is goed besteed aan een heer waarmee je een kaart opendraait.</translation>
    </message>
    <message>
        <source>Going home turns up a card without using a place in the columns.</source>
        <translation>Door weg te spelen draai je een kaart open zonder een plek in de kolommen te gebruiken.</translation>
    </message>
    <message>
        <source>This is the last pass, so take {card:the} before a draw buries it.</source>
        <translation>Dit is de laatste ronde, dus neem {card:de} voordat er een getrokken kaart op komt.</translation>
    </message>
    <message>
        <source>Passes are limited, so take {card:the} while it is on top.</source>
        <translation>Het aantal rondes is beperkt, dus neem {card:de} nu die kaart boven ligt.</translation>
    </message>
    <message>
        <source>Each card that goes home pays, even if the round is lost.</source>
        <translation>Elke weggespeelde kaart levert geld op, ook als je de partij verliest.</translation>
    </message>
    <message>
        <source>See what the stock holds first: it will come round again.</source>
        <translation>Kijk eerst wat er in de stok zit: die komt nog eens langs.</translation>
    </message>
    <message>
        <source>The stock still holds cards that have not been seen.</source>
        <translation>In de stok zitten nog kaarten die je niet hebt gezien.</translation>
    </message>
    <message>
        <source>Watch for a way to move {card:the}: no column has more cards face down.</source>
        <translation>Let op een kans om {card:de} te verplaatsen: geen kolom heeft meer dichte kaarten dan deze.</translation>
    </message>
    <message>
        <source>{card:The} would take the only place for {other:the}.</source>
        <translation>{card:De} zou de enige plek voor {other:de} innemen.</translation>
    </message>
    <message>
        <source>{card:The} would use up the place on {other:the}, which a hidden card may need.</source>
        <translation>{card:De} zou de plek op {other:de} innemen, en die heeft een dichte kaart misschien nodig.</translation>
    </message>
    <message>
        <source>Moving {card:the} would dig a shallower column than the one under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Door {card:de} te verplaatsen zou je in een minder diepe kolom graven dan die onder {other:de}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which {other:the} needs.</source>
        <translation>{card:De} zou de enige lege kolom innemen, en die is nodig voor {other:de}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, but {other:the} needs the other colour.</source>
        <extracomment>{card} is a king, and {other} a queen that needs a king of the other colour.</extracomment>
        <translation>{card:De} zou de enige lege kolom innemen, maar {other:de} heeft de andere kleur nodig.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which another king may need more.</source>
        <translation>{card:De} zou de enige lege kolom innemen, die een andere heer misschien harder nodig heeft.</translation>
    </message>
    <message>
        <source>Moving {card:the} would empty a column with no king ready to fill it.</source>
        <translation>{card:De} verplaatsen zou een kolom leegmaken zonder dat er een heer voor klaarligt.</translation>
    </message>
    <message>
        <source>Building {card:the} serves no plan yet: no column is waiting to move onto it.</source>
        <translation>{card:De} aanleggen dient nog geen plan: geen kolom wacht om erop gelegd te worden.</translation>
    </message>
    <message>
        <source>{card:The} would cover {other:the}, which can soon go home.</source>
        <translation>{card:De} zou {other:de} bedekken, en die kaart kun je binnenkort wegspelen.</translation>
    </message>
    <message>
        <source>{card:The} would go home while {other:the} may still need to lie on it.</source>
        <translation>Je zou {card:de} wegspelen terwijl {other:de} er misschien nog op moet.</translation>
    </message>
    <message>
        <source>{card:The} would go home while a hidden card may still need to lie on it.</source>
        <translation>Je zou {card:de} wegspelen terwijl er misschien nog een dichte kaart op moet.</translation>
    </message>
    <message>
        <source>{card:The} is not yet safe at home: a card that could lie on it is still in play.</source>
        <translation>{card:De} kan nog niet veilig weg: een kaart die erop past is nog in het spel.</translation>
    </message>
    <message>
        <source>Going home, {card:the} would bury {other:the}, which has to come back down.</source>
        <translation>Op de basisstapel zou {card:de} {other:de} bedekken, en die kaart moet nog worden teruggehaald.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}.</source>
        <translation>Als je {card:de} nam, zou de stok verschuiven, zodat je {other:de} met trekken niet meer bereikt.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that {other:the} is not there when needed.</source>
        <translation>Als je {card:de} nam, zou de stok verschuiven, zodat {other:de} er niet is wanneer het nodig is.</translation>
    </message>
    <message>
        <source>Taking {card:the} now would change which stock cards come up, so it is better left.</source>
        <translation>Als je {card:de} nu nam, zouden er andere kaarten uit de stok boven komen, dus laat die liever liggen.</translation>
    </message>
    <message>
        <source>A draw would bury {card:the}, and drawing alone would never bring it back.</source>
        <translation>Trekken zou {card:de} bedekken, en met alleen trekken komt die kaart nooit meer terug.</translation>
    </message>
    <message>
        <source>Drawing past {card:the} means waiting for another pass, and passes are limited.</source>
        <translation>{card:De} overslaan betekent wachten op een volgende ronde, en het aantal rondes is beperkt.</translation>
    </message>
    <message>
        <source>See the whole stock before you take {card:the}, since that shifts the next pass.</source>
        <translation>Bekijk de hele stok voor je {card:de} neemt, want daardoor verschuift de volgende ronde.</translation>
    </message>
    <message>
        <source>{card:The} comes up again in the next pass, so see the whole stock first.</source>
        <translation>{card:De} komt in de volgende ronde weer boven, dus bekijk eerst de hele stok.</translation>
    </message>
    <message>
        <source>That move will still be open once you have seen the whole stock, so look first.</source>
        <translation>Die zet kan ook nog als je de hele stok hebt gezien, dus kijk eerst.</translation>
    </message>
    <message>
        <source>Moving {card:the} can wait, so see what another move turns up first.</source>
        <translation>{card:De} verplaatsen kan wachten, dus kijk eerst wat een andere zet opendraait.</translation>
    </message>
    <message>
        <source>The order matters: play {other:the} before {card:the}.</source>
        <translation>De volgorde telt: speel eerst {other:de} en dan {card:de}.</translation>
    </message>
    <message>
        <source>Turn up a card before a draw buries {card:the}, which may then have a use.</source>
        <translation>Draai een kaart open voordat je {card:de} door te trekken bedekt: misschien komt die dan van pas.</translation>
    </message>
    <message>
        <source>Moving {card:the} would turn up no card, so leave it until there is a reason.</source>
        <translation>{card:De} verplaatsen zou geen kaart opendraaien, dus wacht ermee tot er een reden is.</translation>
    </message>
    <message>
        <source>Moving {card:the} is about as good.</source>
        <translation>{card:De} verplaatsen is ongeveer even goed.</translation>
    </message>
    <message>
        <source>The moves are close.</source>
        <translation>De zetten ontlopen elkaar weinig.</translation>
    </message>
    <message>
        <source>The coach can’t put the reason into words.</source>
        <translation>De coach kan de reden niet onder woorden brengen.</translation>
    </message>
    <message>
        <source>Moving {card:the} turns up a card in column {column}.</source>
        <translation>Door {card:de} te verplaatsen draai je een kaart open in kolom {column}.</translation>
    </message>
</context>
</TS>
