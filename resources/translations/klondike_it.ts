<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Klondike</source>
        <translation>Informazioni su Klondike</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It makes no network connection.</source>
        <translation>Software libero con licenza MIT. Non si collega ad alcuna rete.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>Il risolutore</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Realizzato con</translation>
    </message>
    <message>
        <source>The game’s icon</source>
        <translation>L’icona del gioco</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Versione {number}</translation>
    </message>
    <message>
        <source>Klondike</source>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>Its method owes much to lonelybot, and to Solvitaire by Blake and Gent.</source>
        <translation>Il suo metodo deve molto a lonelybot e a Solvitaire, di Blake e Gent.</translation>
    </message>
    <message>
        <source>It is compiled, and runs at full speed.</source>
        <translation>È compilato e lavora a piena velocità.</translation>
    </message>
    <message>
        <source>It is not compiled here, so it takes longer to answer.</source>
        <translation>Qui non è compilato, quindi risponde più lentamente.</translation>
    </message>
    <message>
        <source>The full texts of the licences are in {folder}</source>
        <translation>I testi completi delle licenze sono in {folder}</translation>
    </message>
    <message>
        <source>The packages carry the full texts in their “licences” folder.</source>
        <translation>I pacchetti contengono i testi completi nella cartella «licences».</translation>
    </message>
    <message>
        <source>PSF licence</source>
        <translation>Licenza PSF</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Pubblico dominio</translation>
    </message>
    <message>
        <source>GPL v2, with exception</source>
        <translation>GPL v2, con eccezione</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Nuova smazzata</translation>
    </message>
    <message>
        <source>&amp;Daily deal…</source>
        <translation>Smazzata del &amp;giorno…</translation>
    </message>
    <message>
        <source>&amp;Open deal…</source>
        <translation>&amp;Apri smazzata…</translation>
    </message>
    <message>
        <source>Open the deal on the &amp;clipboard</source>
        <translation>Apri la smazzata &amp;dagli appunti</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Ricomincia</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Scegli il gioco</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statistiche…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>Turn cards from the stock</comment>
        <translation>&amp;Pesca</translation>
    </message>
    <message>
        <source>&amp;Send safe cards home</source>
        <translation>Fai &amp;salire le carte sicure</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <comment>Play every card home</comment>
        <translation>&amp;Completa</translation>
    </message>
    <message>
        <source>Stoc&amp;k strip</source>
        <comment>A row of the stock’s cards</comment>
        <translation>Striscia del &amp;mazzo</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Consiglio</translation>
    </message>
    <message>
        <source>&amp;Auto move</source>
        <translation>Mossa &amp;auto</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>Posso ancora &amp;vincere?</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable move</source>
        <translation>&amp;Torna all’ultima mossa risolvibile</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>M&amp;ostrami come</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>A&amp;nalisi…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <comment>A verb: practise</comment>
        <translation>&amp;Impara…</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Gioca comunque</translation>
    </message>
    <message>
        <source>Turn the tutor off</source>
        <translation>Disattiva il tutor</translation>
    </message>
    <message>
        <source>Copy link to this &amp;deal</source>
        <translation>Copia il link alla &amp;smazzata</translation>
    </message>
    <message>
        <source>Copy link to this &amp;position</source>
        <translation>Copia il link alla &amp;posizione</translation>
    </message>
    <message>
        <source>Copy &amp;table as text</source>
        <translation>Copia il &amp;tavolo come testo</translation>
    </message>
    <message>
        <source>Copy daily &amp;result</source>
        <translation>Copia il &amp;risultato del giorno</translation>
    </message>
    <message>
        <source>Ro&amp;unds…</source>
        <translation>Part&amp;ite…</translation>
    </message>
    <message>
        <source>Show a &amp;winning move</source>
        <translation>&amp;Mostra una mossa vincente</translation>
    </message>
    <message>
        <source>&amp;Play a winning move</source>
        <translation>&amp;Gioca una mossa vincente</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Copia sfida</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Scherm&amp;o intero</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>I&amp;mpostazioni…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;About Klondike</source>
        <translation>&amp;Informazioni su Klondike</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Resume &amp;play</source>
        <translation>Ri&amp;prendi</translation>
    </message>
    <message>
        <source>&amp;Bring back my moves</source>
        <translation>Re&amp;cupera le mie mosse</translation>
    </message>
    <message>
        <source>&amp;Bring back deal {0}</source>
        <translation>Re&amp;cupera la smazzata {0}</translation>
    </message>
    <message>
        <source>&amp;Bring back the replaced round</source>
        <translation>Re&amp;cupera la partita sostituita</translation>
    </message>
    <message>
        <source>Back to &amp;my round</source>
        <translation>&amp;Torna alla mia partita</translation>
    </message>
    <message>
        <source>Back to &amp;my practice</source>
        <translation>&amp;Torna al mio allenamento</translation>
    </message>
    <message>
        <source>Bac&amp;k to deal {0}</source>
        <translation>&amp;Torna alla smazzata {0}</translation>
    </message>
</context>
<context>
    <name>Attempts</name>
    <message>
        <source>Attempts</source>
        <translation>Tentativi</translation>
    </message>
    <message>
        <source>Attempt {number}: {moves} in {time}</source>
        <translation>Tentativo {number}: {moves} in {time}</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Game bar</source>
        <translation>Barra di gioco</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Moves made</source>
        <translation>Mosse fatte</translation>
    </message>
    <message>
        <source>Luck of the cards</source>
        <translation>Fortuna con le carte</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>The stock strip is off.</source>
        <translation>La striscia del mazzo è nascosta.</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily deal</source>
        <translation>Smazzata del giorno</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Giorni vinti</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <translation>Giorni vinti questo mese</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A button: play this day’s deal</comment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Month complete!</source>
        <translation>Mese completo!</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>{won} su %n giorno</numerusform>
            <numerusform>{won} su %n giorni</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Vittoria pulita</translation>
    </message>
</context>
<context>
    <name>Day</name>
    <message>
        <source>Won on the day</source>
        <translation>Vinta in giornata</translation>
    </message>
    <message>
        <source>Won, but not for the streak</source>
        <translation>Vinta, ma fuori dalla serie</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
</context>
<context>
    <name>DayPanel</name>
    <message>
        <source>&amp;Copy result</source>
        <translation>&amp;Copia risultato</translation>
    </message>
    <message>
        <source>You won this deal on the day.</source>
        <translation>Hai vinto questa smazzata in giornata.</translation>
    </message>
    <message>
        <source>You won with Auto move, which doesn’t count for the streak.</source>
        <translation>Hai vinto con Mossa auto, che non vale per la serie.</translation>
    </message>
    <message>
        <source>You won this deal later, which doesn’t count for the streak.</source>
        <translation>Hai vinto questa smazzata in seguito, quindi non vale per la serie.</translation>
    </message>
    <message>
        <source>Your round is in progress, as you left it.</source>
        <translation>La tua partita è in corso, come l’hai lasciata.</translation>
    </message>
    <message>
        <source>You can still win this deal, but past days don’t mend a streak.</source>
        <translation>Puoi ancora vincere questa smazzata, ma i giorni passati non riparano una serie.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to keep your streak going.</source>
        <translation>La smazzata di oggi è risolvibile. Vincila oggi per continuare la serie.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to start a streak.</source>
        <translation>La smazzata di oggi è risolvibile. Vincila oggi per iniziare una serie.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>As in golf: the moves in the solver’s win</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>Followed by a mark, such as Clean</comment>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiato</translation>
    </message>
    <message>
        <source>Copied the result, to paste into a chat.</source>
        <translation>Risultato copiato, da incollare in una chat.</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Go on showing the moves</comment>
        <translation>Riproduci</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>One move back</comment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>One move on</comment>
        <translation>Avanti</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Habits</source>
        <translation>Abitudini</translation>
    </message>
    <message>
        <source>The wins in 100 rounds that each has lately cost, and how often.</source>
        <translation>Quanto è costata ognuna di recente, in vittorie su 100 partite, e quante volte è capitata.</translation>
    </message>
    <message>
        <source>What each has lately cost in a round, and how often.</source>
        <translation>Quanto è costata ognuna a partita di recente, e quante volte è capitata.</translation>
    </message>
    <message>
        <source>Too few choices to tell yet.</source>
        <translation>Le scelte sono ancora troppo poche per dirlo.</translation>
    </message>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost} (%Ln volta)</numerusform>
            <numerusform>{cost} (%Ln volte)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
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
        <translation>Gioco: {variant}, {detail}</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Draw mode</source>
        <translation>Carte da pescare</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>Classic, Three passes or Vegas</comment>
        <translation>Gioco</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>That loses nothing. Which card would you play?</source>
        <translation>Così non perdi nulla. Quale carta giocheresti?</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <comment>The costly ones</comment>
        <translation>Vedi le mosse</translation>
    </message>
    <message>
        <source>Find them first</source>
        <comment>The better moves</comment>
        <translation>Prima cerca tu</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>The next costly move</comment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>The better move</comment>
        <translation>Mostramela</translation>
    </message>
    <message>
        <source>Play it out</source>
        <comment>Show the better moves on the table</comment>
        <translation>Vedi il seguito</translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message>
        <source>A habit to work on</source>
        <translation>Un’abitudine da correggere</translation>
    </message>
    <message>
        <source>No habit stands out.</source>
        <translation>Nessuna abitudine spicca.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>È capitato %Ln volta su {choices}.</numerusform>
            <numerusform>È capitato %Ln volte su {choices}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln scelta</numerusform>
            <numerusform>%Ln scelte</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs you about {money} a round.</source>
        <translation>Ti costa circa {money} a partita.</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>Ti costa circa %Ln vittoria ogni 100 partite.</numerusform>
            <numerusform>Ti costa circa %Ln vittorie ogni 100 partite.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Argomenti</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History of rounds</source>
        <translation>Cronologia delle partite</translation>
    </message>
    <message>
        <source>Won deal {deal}</source>
        <translation>Smazzata {deal} vinta</translation>
    </message>
    <message>
        <source>Lost deal {deal}</source>
        <translation>Smazzata {deal} persa</translation>
    </message>
    <message>
        <source>Abandoned deal {deal}</source>
        <translation>Smazzata {deal} abbandonata</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>A tag on a round of the daily deal</comment>
        <translation>Del giorno</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n tentativo</numerusform>
            <numerusform>%n tentativi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln punti</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Klondike is already running with the data in {0}, but does not answer. Close it and try again.</source>
        <translation>Klondike è già aperto con i dati in {0}, ma non risponde. Chiudilo e riprova.</translation>
    </message>
    <message>
        <source>Klondike is already running, and cannot be reached: {0}</source>
        <translation>Klondike è già aperto e non è raggiungibile: {0}</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>The language will change when you close Settings.</source>
        <translation>La lingua cambierà alla chiusura delle impostazioni.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <comment>A choice of language</comment>
        <translation>Come il sistema</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>The lesson</source>
        <translation>La lezione</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Successiva</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>Lezione {number} di {total}</translation>
    </message>
    <message>
        <source>Play the example</source>
        <translation>Vedi l’esempio</translation>
    </message>
    <message>
        <source>Try its puzzles</source>
        <translation>Esercizi</translation>
    </message>
    <message>
        <source>Extra wins in 100 rounds, measured on a model pupil and not on people.</source>
        <translation>Vittorie in più ogni 100 partite, misurate su un allievo simulato e non su persone.</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>Quanto rende</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Quanto costa</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>L’esempio</translation>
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
        <translation>Tipo di s&amp;mazzata</translation>
    </message>
    <message>
        <source>Choose a &amp;game</source>
        <translation>Sceg&amp;li il gioco</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <comment>Opens a list: ways to use the hidden cards</comment>
        <translation>&amp;Sbircia</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <comment>A menu, and a noun</comment>
        <translation>&amp;Mossa</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>C&amp;ondividi</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>Your saved games are in reach again.</source>
        <translation>I tuoi salvataggi sono di nuovo accessibili.</translation>
    </message>
    <message>
        <source>{file} is the file in use.</source>
        <translation>{file} è il file in uso.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Lettura di {file}…</translation>
    </message>
    <message>
        <source>Merging saved games: {share}</source>
        <translation>Unione dei salvataggi: {share}</translation>
    </message>
    <message>
        <source>{file} is merged.</source>
        <translation>{file} è stato unito.</translation>
    </message>
    <message>
        <source>Another copy of your saved games came, and is merged with this one.</source>
        <translation>È arrivata un’altra copia dei tuoi salvataggi ed è stata unita a questa.</translation>
    </message>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>È stato aggiunto %Ln risultato.</numerusform>
            <numerusform>Sono stati aggiunti %Ln risultati.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>Conteneva %Ln partita in sospeso.</numerusform>
            <numerusform>Conteneva %Ln partite in sospeso.</numerusform>
        </translation>
    </message>
    <message>
        <source>It held nothing new.</source>
        <translation>Non c’era nulla di nuovo.</translation>
    </message>
    <message>
        <source>Could not merge {file}: {reason}</source>
        <translation>Impossibile unire {file}: {reason}</translation>
    </message>
    <message>
        <source>{file} is from a newer Klondike, so it was not merged.</source>
        <translation>{file} proviene da un Klondike più recente, quindi non è stato unito.</translation>
    </message>
    <message>
        <source>{file} is not a Klondike data file, so it was not merged.</source>
        <translation>{file} non è un file di dati di Klondike, quindi non è stato unito.</translation>
    </message>
    <message>
        <source>{file} is damaged, so it was not merged.</source>
        <translation>{file} è danneggiato, quindi non è stato unito.</translation>
    </message>
</context>
<context>
    <name>Month</name>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Every day is won</source>
        <translation>Tutti i giorni sono vinti</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mese successivo</translation>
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
        <translation>Di nuovo risolvibile.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Mostrami come</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nuova smazzata</translation>
    </message>
    <message>
        <source>Peek</source>
        <comment>A button: look at the hidden cards</comment>
        <translation>Sbircia</translation>
    </message>
    <message>
        <source>Nothing more can be gained in this round.</source>
        <translation>Da questa partita non si può ottenere altro.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>La partita riprende.</translation>
    </message>
    <message>
        <source>Drag a card, or click it to play it.</source>
        <translation>Trascina una carta, o cliccala per giocarla.</translation>
    </message>
    <message>
        <source>You have had help, so this round sets no record.</source>
        <translation>Hai avuto aiuto, quindi questa partita non stabilisce record.</translation>
    </message>
    <message>
        <source>Showing a way to win, on a practice copy.</source>
        <translation>Ecco un modo di vincere, su una copia di allenamento.</translation>
    </message>
    <message>
        <source>Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.</source>
        <translation>Le frecce spostano, Invio gioca, D pesca, L legge il tavolo. Il resto è in F1.</translation>
    </message>
    <message>
        <source>The coach has played: a win counts, but not for records or the daily streak. Undo at once to take that back.</source>
        <translation>Ha giocato il coach: la vittoria vale, ma non per i record né per la serie giornaliera. Annulla subito per evitarlo.</translation>
    </message>
    <message>
        <source>Back to the last winnable move</source>
        <translation>Torna all’ultima mossa risolvibile</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>The demonstration has stopped.</source>
        <translation>La dimostrazione si è fermata.</translation>
    </message>
    <message>
        <source>This round is practice, so it stays out of your statistics.</source>
        <translation>Questa partita è un allenamento, quindi non entra nelle tue statistiche.</translation>
    </message>
    <message>
        <source>This is no dead end: there is still a way on.</source>
        <translation>Non è un vicolo cieco: si può ancora andare avanti.</translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message>
        <source>Open deal</source>
        <translation>Apri smazzata</translation>
    </message>
    <message>
        <source>Deal number, link or table</source>
        <translation>Numero di smazzata, link o tavolo</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>Tavolo di esempio</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Type a number from 1 to 1,000,000, paste a link, or write down your own table.</source>
        <translation>Scrivi un numero da 1 a 1.000.000, incolla un link o trascrivi un tuo tavolo.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) after {moves}, for practice.</source>
        <translation>Apre questo tavolo ({game}) dopo {moves}, in allenamento.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) for practice.</source>
        <translation>Apre questo tavolo ({game}) in allenamento.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}) after {moves}, for practice.</source>
        <translation>Apre la smazzata {deal} ({game}) dopo {moves}, in allenamento.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}), with {moves} and {time} to beat.</source>
        <translation>Apre la smazzata {deal} ({game}). Da battere: {moves} e {time}.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}).</source>
        <translation>Apre la smazzata {deal} ({game}).</translation>
    </message>
    <message>
        <source>The stock is on pass {0}.</source>
        <translation>Il mazzo è al giro {0}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>%n carta ignota sarà scelta a caso.</numerusform>
            <numerusform>%n carte ignote saranno scelte a caso.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>{button}: press {key}.</source>
        <translation>{button}: premi {key}.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The command that sends every card home</comment>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Every card can go home.</source>
        <translation>Tutte le carte possono salire.</translation>
    </message>
    <message>
        <source>Copy challenge</source>
        <translation>Copia sfida</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copia link</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copia risultato</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>The command</comment>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>This deal can be won from the start.</source>
        <translation>Questa smazzata si può vincere partendo dall’inizio.</translation>
    </message>
    <message>
        <source>This round comes to {money}.</source>
        <translation>Bilancio di questa partita: {money}.</translation>
    </message>
    <message>
        <source>No moves left that help</source>
        <translation>Non restano mosse utili</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nuova smazzata</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>ReadingKeys</name>
    <message>
        <source>There is no message yet.</source>
        <translation>Non c’è ancora nessun messaggio.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>In pausa.</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Practice</source>
        <comment>A round outside the statistics</comment>
        <translation>Allenamento</translation>
    </message>
    <message>
        <source>Tutor on</source>
        <comment>A mark in the bar: keep it short</comment>
        <translation>Con tutor</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under the round&apos;s clock</comment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Under a deal&apos;s number</comment>
        <translation>Smazzata</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>Under a date</comment>
        <translation>Del giorno</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Denaro</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The sum of all Vegas rounds</comment>
        <translation>Cassa</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>Tempo sfida</translation>
    </message>
    <message>
        <source>Moves to beat</source>
        <translation>Mosse sfida</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>Under a sum of money</comment>
        <translation>Atteso</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>Of winning, under a percentage</comment>
        <translation>Probabilità</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>Under Yes or No</comment>
        <translation>Risolvibile</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>La smazzata di oggi ti aspetta.</translation>
    </message>
    <message>
        <source>Today’s deal is in progress.</source>
        <translation>La smazzata di oggi è in corso.</translation>
    </message>
    <message>
        <source>Today’s deal is won.</source>
        <translation>La smazzata di oggi è vinta.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}: a mistake</source>
        <translation>Mossa {number}: un errore</translation>
    </message>
    <message>
        <source>Move {number}: a blunder</source>
        <translation>Mossa {number}: un errore grave</translation>
    </message>
    <message>
        <source>Move {number}: the losing move</source>
        <translation>Mossa {number}: la mossa perdente</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>Ancora %n mossa</numerusform>
            <numerusform>Ancora %n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La smazzata</translation>
    </message>
    <message>
        <source>After move {number} of {total}</source>
        <translation>Dopo la mossa {number} di {total}</translation>
    </message>
    <message>
        <source>A peek at the hidden cards</source>
        <translation>Una sbirciata alle carte coperte</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>Trova una mossa migliore e giocala sul tavolo.</translation>
    </message>
    <message>
        <source>Find a way on, and play it on the table.</source>
        <translation>Trova come andare avanti e gioca la mossa sul tavolo.</translation>
    </message>
    <message>
        <source>That is about as good as the coach’s move.</source>
        <translation>Vale più o meno quanto la mossa del coach.</translation>
    </message>
    <message>
        <source>That is the coach’s move.</source>
        <translation>È la mossa del coach.</translation>
    </message>
    <message>
        <source>Right!</source>
        <comment>The player has found a good move</comment>
        <translation>Giusto!</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>C’è una mossa migliore</translation>
    </message>
    <message>
        <source>That is the move that you played.</source>
        <translation>È la mossa che avevi giocato.</translation>
    </message>
    <message>
        <source>It costs {amount}.</source>
        <translation>Costa {amount}.</translation>
    </message>
    <message>
        <source>There was a way on</source>
        <translation>Si poteva andare avanti</translation>
    </message>
    <message>
        <source>Move {number}: a costly move</source>
        <translation>Mossa {number}: una mossa costosa</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>Tentativo {number}</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Of a move: taken back</comment>
        <translation>Annullata</translation>
    </message>
    <message>
        <source>Your move in the round</source>
        <translation>La tua mossa in partita</translation>
    </message>
    <message>
        <source>Stopping here</source>
        <translation>Fermarsi qui</translation>
    </message>
    <message>
        <source>You stopped here.</source>
        <translation>Hai smesso qui.</translation>
    </message>
    <message>
        <source>You moved {move}.</source>
        <translation>Hai spostato {move}.</translation>
    </message>
    <message>
        <source>You drew from the stock.</source>
        <translation>Hai pescato dal mazzo.</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>Hai rigirato gli scarti.</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Fermarsi qui</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Pescare dal mazzo</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>Rigirare gli scarti</translation>
    </message>
    <message>
        <source>Draw on, then move {move}</source>
        <translation>Pescare ancora, poi spostare {move}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <comment>An order: {move} is a card and its place</comment>
        <translation>Spostare {move}</translation>
    </message>
    <message>
        <source>Expected money</source>
        <translation>Guadagno atteso</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Probabilità di vincere</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>%n punto di probabilità</numerusform>
            <numerusform>%n punti di probabilità</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in {moves}</source>
        <translation>Vinta in {moves}</translation>
    </message>
    <message>
        <source>Lost after {moves}</source>
        <translation>Persa dopo {moves}</translation>
    </message>
    <message>
        <source>Abandoned after {moves}</source>
        <translation>Abbandonata dopo {moves}</translation>
    </message>
    <message>
        <source>{moves} so far</source>
        <translation>{moves} finora</translation>
    </message>
    <message>
        <source>The figures go by the cards that you could see.</source>
        <translation>I numeri si basano sulle carte che potevi vedere.</translation>
    </message>
    <message>
        <source>In this round the habit cost {amount}, small slips included.</source>
        <translation>In questa partita l’abitudine ti è costata {amount}, comprese le piccole imprecisioni.</translation>
    </message>
    <message>
        <source>The habit that cost most</source>
        <translation>L’abitudine più costosa</translation>
    </message>
    <message>
        <source>Par, the solver’s shortest win, is {moves}.</source>
        <translation>Il par, la vittoria più breve del risolutore, è di {moves}.</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>La fortuna ha contato poco.</translation>
    </message>
    <message>
        <source>Luck was with you: the cards that turned up gave {amount}.</source>
        <translation>Hai avuto fortuna: le carte uscite ti hanno dato {amount}.</translation>
    </message>
    <message>
        <source>Luck was against you: the cards that turned up took {amount}.</source>
        <translation>Hai avuto sfortuna: le carte uscite ti hanno tolto {amount}.</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review: {deal}, {game}</source>
        <translation>Analisi: {deal}, {game}</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Gioca da qui</translation>
    </message>
    <message>
        <source>Opens this table for practice.</source>
        <translation>Apre questo tavolo in allenamento.</translation>
    </message>
</context>
<context>
    <name>RoundsDialog</name>
    <message>
        <source>Rounds</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>&amp;Termina partita</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translation>Nessuna partita è in sospeso.</translation>
    </message>
    <message>
        <source>You can bring this round back until your next move.</source>
        <translation>Puoi recuperare questa partita fino alla tua prossima mossa.</translation>
    </message>
    <message>
        <source>A round waits until you end it.</source>
        <translation>Una partita resta in sospeso finché non la termini.</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Recupera</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>Ri&amp;prendi</translation>
    </message>
    <message>
        <source>Ended: {round}.</source>
        <translation>Partita terminata: {round}.</translation>
    </message>
</context>
<context>
    <name>SecondPress</name>
    <message>
        <source>Press the key again to go ahead.</source>
        <translation>Premi di nuovo il tasto per procedere.</translation>
    </message>
    <message>
        <source>If the coach plays a move, a win won’t count for the daily streak or for records.</source>
        <translation>Se il coach gioca una mossa, la vittoria non varrà per la serie giornaliera né per i record.</translation>
    </message>
    <message>
        <source>Being shown how is help, so this deal would set no record.</source>
        <translation>Farsi mostrare come è un aiuto, quindi questa smazzata non stabilirebbe record.</translation>
    </message>
    <message>
        <source>Asking if you can win is help, so this deal would set no record.</source>
        <translation>Chiedere se puoi vincere è un aiuto, quindi questa smazzata non stabilirebbe record.</translation>
    </message>
    <message>
        <source>Going back to the last winnable move is help, so this deal would set no record.</source>
        <translation>Tornare all’ultima mossa risolvibile è un aiuto, quindi questa smazzata non stabilirebbe record.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>System</source>
        <comment>Light or dark, as the system is</comment>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>A heading: how the game looks</comment>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Panno</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Dorso</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>Semi a quattro colori</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Caratteri grandi</translation>
    </message>
    <message>
        <source>Stock and foundations at the sides</source>
        <translation>Mazzo e basi ai lati</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Disposizione per mancini</translation>
    </message>
    <message>
        <source>Plays it</source>
        <translation>La gioca</translation>
    </message>
    <message>
        <source>Selects it</source>
        <translation>La seleziona</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Veloce</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>No animation</comment>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A heading over some settings</comment>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>A click on a card</source>
        <translation>Un clic su una carta</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animazione</translation>
    </message>
    <message>
        <source>Send safe cards home automatically</source>
        <translation>Fai salire da sole le carte sicure</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Suoni</translation>
    </message>
    <message>
        <source>Either of these two helps every round, so no win sets a record.</source>
        <translation>Queste due opzioni contano come aiuto in ogni partita, quindi nessuna vittoria stabilisce record.</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>Mostra sempre</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Il cronometro</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Il punteggio</translation>
    </message>
    <message>
        <source>The money, in Vegas</source>
        <translation>Il denaro, in Vegas</translation>
    </message>
    <message>
        <source>Whether I can still win</source>
        <translation>Se posso ancora vincere</translation>
    </message>
    <message>
        <source>My chance of winning</source>
        <translation>La mia probabilità di vincere</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>Non c’è testo negli appunti.</translation>
    </message>
    <message>
        <source>Copied the link to this deal.</source>
        <translation>Link alla smazzata copiato.</translation>
    </message>
    <message>
        <source>A link holds up to 10,000 moves, and this round has more.</source>
        <translation>Un link contiene fino a 10.000 mosse, e questa partita ne ha di più.</translation>
    </message>
    <message>
        <source>Copied the link to this position.</source>
        <translation>Link alla posizione copiato.</translation>
    </message>
    <message>
        <source>Copied this table as text, hidden cards and all.</source>
        <translation>Tavolo copiato come testo, comprese le carte coperte.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Sfida copiata, da mandare a un amico.</translation>
    </message>
    <message>
        <source>Copied your result to paste to a friend.</source>
        <translation>Risultato copiato, da mandare a un amico.</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Notes on the round</source>
        <translation>Note sulla partita</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>Valutazione delle mosse</translation>
    </message>
    <message>
        <source>Judging the moves…</source>
        <translation>Valutazione delle mosse…</translation>
    </message>
    <message>
        <source>&amp;Judge the moves</source>
        <translation>&amp;Valuta le mosse</translation>
    </message>
    <message>
        <source>That counts as help: from then on, no win of this deal sets a record.</source>
        <translation>Conta come aiuto: da quel momento, nessuna vittoria in questa smazzata stabilirà record.</translation>
    </message>
    <message>
        <source>There were too few choices to judge your play.</source>
        <translation>Le scelte sono state troppo poche per valutare il tuo gioco.</translation>
    </message>
    <message>
        <source>No move was a mistake, and there is still a way on.</source>
        <translation>Nessuna mossa è stata un errore, e si può ancora andare avanti.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Non hai fatto errori.</translation>
    </message>
    <message>
        <source>No one move was a mistake, but small slips added up.</source>
        <translation>Nessuna mossa è stata un errore, ma le piccole imprecisioni si sono sommate.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Non è stato possibile finire l’analisi.</translation>
    </message>
</context>
<context>
    <name>SittingDialog</name>
    <message>
        <source>The puzzle</source>
        <translation>L’esercizio</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <comment>The puzzle’s answer</comment>
        <translation>&amp;Soluzione</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>Esercizio {number} di {total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The puzzles</comment>
        <translation>Termina</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Vedi il seguito</translation>
    </message>
    <message>
        <source>This puzzle could not be marked.</source>
        <translation>Non è stato possibile correggere questo esercizio.</translation>
    </message>
</context>
<context>
    <name>SkillChart</name>
    <message>
        <source>Chart of skill over time: {first} on {day}, and {last} now</source>
        <translation>Grafico dell’abilità nel tempo: {first} il giorno {day} e {last} ora</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Skill</source>
        <translation>Abilità</translation>
    </message>
    <message>
        <source>Between {low} and {high}, where the coach is 100.</source>
        <translation>Tra {low} e {high}, dove il coach vale 100.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>In base a %Ln scelta in {rounds}.</numerusform>
            <numerusform>In base a %Ln scelte in {rounds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>%Ln partita recente</numerusform>
            <numerusform>%Ln partite recenti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>Ancora %Ln partita in analisi…</numerusform>
            <numerusform>Ancora %Ln partite in analisi…</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few choices to tell yet: {count} of the {least} that it takes.</source>
        <translation>Le scelte sono ancora troppo poche per dirlo: {count} delle {least} necessarie.</translation>
    </message>
    <message>
        <source>Each round is compared with the coach’s play when it ends. Moves that you had help with don’t count, nor do rounds from earlier releases.</source>
        <translation>Ogni partita, quando finisce, è confrontata con il gioco del coach. Non contano le mosse per cui hai avuto aiuto, né le partite delle versioni precedenti.</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagine</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Dettagli</translation>
    </message>
    <message>
        <source>No round of this game has ended yet. Each one will be listed here.</source>
        <translation>Nessuna partita di questo gioco è ancora finita. Compariranno tutte qui.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Esporta CSV…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importa…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>A&amp;zzera…</translation>
    </message>
    <message>
        <source>&amp;Undo reset</source>
        <translation>A&amp;nnulla azzeramento</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>A verb: judge a round’s moves</comment>
        <translation>&amp;Analizza</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <comment>Replay a round’s moves</comment>
        <translation>&amp;Guarda</translation>
    </message>
    <message>
        <source>&amp;Play this deal again</source>
        <translation>&amp;Rigioca questa smazzata</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Copia sfida</translation>
    </message>
    <message>
        <source>Judges each move. That counts as help with this deal.</source>
        <translation>Valuta ogni mossa. Conta come aiuto per questa smazzata.</translation>
    </message>
    <message>
        <source>Merges another data file, or a backup, into this one.</source>
        <translation>Unisce a questo un altro file di dati, o un backup.</translation>
    </message>
    <message>
        <source>Steps through the moves, with no judgements.</source>
        <translation>Ripercorre le mosse, senza valutarle.</translation>
    </message>
    <message>
        <source>The moves of this round are damaged, so it can’t be shown.</source>
        <translation>Le mosse di questa partita sono danneggiate: impossibile mostrarla.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Sfida copiata, da mandare a un amico.</translation>
    </message>
    <message>
        <source>CSV files with semicolons (*.csv)</source>
        <extracomment>What Excel expects where the decimal mark is a comma.</extracomment>
        <translation>File CSV con punto e virgola (*.csv)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Esporta CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>File CSV (*.csv)</translation>
    </message>
    <message>
        <source>Klondike data files (*.sqlite)</source>
        <translation>File di dati di Klondike (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tutti i file (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>%n partita esportata in {file}</numerusform>
            <numerusform>%n partite esportate in {file}</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write {file}: {reason}</source>
        <translation>Impossibile scrivere {file}: {reason}</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its daily calendar.</source>
        <translation>Ne saranno cancellati i dati, la cronologia e il calendario.</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its bank.</source>
        <translation>Ne saranno cancellati i dati, la cronologia e la cassa.</translation>
    </message>
    <message>
        <source>This clears its figures and its history.</source>
        <translation>Ne saranno cancellati i dati e la cronologia.</translation>
    </message>
    <message>
        <source>You can undo that, and unfinished rounds stay as they are.</source>
        <translation>Puoi annullare l’operazione, e le partite in sospeso restano come sono.</translation>
    </message>
    <message>
        <source>The reset was not undone: {reason}</source>
        <translation>L’azzeramento non è stato annullato: {reason}</translation>
    </message>
    <message>
        <source>The reset is undone.</source>
        <translation>L’azzeramento è stato annullato.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{game}”?</source>
        <translation>Azzerare le statistiche di «{game}»?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Azzera</translation>
    </message>
    <message>
        <source>Nothing was reset: {reason}</source>
        <translation>Non è stato azzerato nulla: {reason}</translation>
    </message>
    <message>
        <source>The statistics of this game are reset.</source>
        <translation>Le statistiche di questo gioco sono state azzerate.</translation>
    </message>
</context>
<context>
    <name>StockStrip</name>
    <message>
        <source>The stock cards that you have seen. Drawing reaches the lit ones.</source>
        <translation>Le carte del mazzo che hai visto. Pescando arrivi a quelle illuminate.</translation>
    </message>
    <message>
        <source>no card that you have seen</source>
        <comment>What drawing reaches</comment>
        <translation>nessuna carta che hai visto</translation>
    </message>
    <message>
        <source>Stock strip. Drawing reaches: {cards}.</source>
        <translation>Striscia del mazzo. Raggiungibili pescando: {cards}.</translation>
    </message>
    <message>
        <source>Once {card:the} is taken: {cards}.</source>
        <translation>Dopo aver preso {card:the}: {cards}.</translation>
    </message>
    <message>
        <source>In order: {cards}.</source>
        <translation>In ordine: {cards}.</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Costly moves</source>
        <translation>Mosse costose</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Mossa {number}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>It cost {amount}.</source>
        <translation>È costata {amount}.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Win rate</source>
        <translation>Tasso di vittoria</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>How many rounds</comment>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Serie attuale</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>Personal bests</comment>
        <translation>Record</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The play money won or lost</comment>
        <translation>Cassa</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Miglior punteggio</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>How many rounds</comment>
        <translation>Giocate</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Vittorie pulite</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>How many rounds</comment>
        <translation>Perse</translation>
    </message>
    <message>
        <source>First try</source>
        <comment>The share of rounds won at the first try</comment>
        <translation>Al primo colpo</translation>
    </message>
    <message>
        <source>Won with no help, Restart or Undo, the first time that you played the deal.</source>
        <translation>Vinte senza aiuto, Ricomincia o Annulla, la prima volta che hai giocato la smazzata.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>How many rounds</comment>
        <translation>Abbandonate</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>How many rounds</comment>
        <translation>In sospeso</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Serie migliore</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Miglior tempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Minimo di mosse</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Media per vittoria</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Tempo totale</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Per difficoltà</translation>
    </message>
    <message>
        <source>Only deals that name their difficulty count here.</source>
        <translation>Qui contano solo le smazzate che indicano la difficoltà.</translation>
    </message>
    <message>
        <source>{rate}, {won} of {rounds}</source>
        <comment>Rounds won, of those ended</comment>
        <translation>{rate}, {won} su {rounds}</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardesia</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Reticolo</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Raggiera</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Onde</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The player’s own picture</comment>
        <translation>La tua</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Scegli un’immagine…</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Picture of the table</source>
        <translation>Immagine del tavolo</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Tavolo da gioco</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>New record</source>
        <translation>Nuovo record</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>Giro {number} di {passes}</translation>
    </message>
    <message>
        <source>You have met this table before, in other suits and columns.</source>
        <translation>Hai già visto questo tavolo, con altri semi e altre colonne.</translation>
    </message>
    <message>
        <source>This is from your own round of deal {number}.</source>
        <translation>Questo esercizio viene dalla tua partita con la smazzata {number}.</translation>
    </message>
    <message>
        <source>Play on until a new card would show. Drawing may be the best move.</source>
        <translation>Gioca finché non sta per comparire una carta nuova. Pescare può essere la mossa migliore.</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>Che cosa giocheresti?</translation>
    </message>
    <message>
        <source>Those moves go round in circles.</source>
        <translation>Queste mosse girano in tondo.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La soluzione</translation>
    </message>
    <message>
        <source>The tempting move</source>
        <translation>La mossa allettante</translation>
    </message>
    <message>
        <source>Right at the first try: {solved} of {total}.</source>
        <translation>Risolti al primo tentativo: {solved} su {total}.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>%n esercizio tornerà tra un giorno.</numerusform>
            <numerusform>%n esercizi torneranno tra un giorno.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep in mind</source>
        <translation>Da ricordare</translation>
    </message>
    <message>
        <source>That was the last puzzle</source>
        <translation>Era l’ultimo esercizio</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train</source>
        <comment>A verb: practise</comment>
        <translation>Impara</translation>
    </message>
    <message>
        <source>&amp;Solve five puzzles</source>
        <translation>&amp;Fai cinque esercizi</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Esercizi</translation>
    </message>
    <message>
        <source>One habit each. Those that win most rounds come first.</source>
        <translation>Un’abitudine per lezione. Prima quelle che fanno vincere più partite.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lezioni</translation>
    </message>
    <message>
        <source>Your habit to work on</source>
        <translation>La tua abitudine da correggere</translation>
    </message>
    <message>
        <source>A new deal, with help, while your round waits. The tutor holds a costly move, says why, and lets you take it back.</source>
        <translation>Una nuova smazzata, con aiuto, mentre la tua partita aspetta. Il tutor trattiene una mossa costosa, spiega perché e ti lascia ritirarla.</translation>
    </message>
    <message>
        <source>&amp;Play with the tutor</source>
        <translation>&amp;Gioca con il tutor</translation>
    </message>
    <message>
        <source>The tutor</source>
        <translation>Il tutor</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>%n esercizio verrà dalle tue partite.</numerusform>
            <numerusform>%n esercizi verranno dalle tue partite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>%n esercizio tornerà per un altro tentativo.</numerusform>
            <numerusform>%n esercizi torneranno per un altro tentativo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move where a worse one tempts.</source>
        <translation>Trova la mossa migliore senza cedere a quella più allettante.</translation>
    </message>
    <message>
        <source>Seeing one of your own counts as a review of its deal.</source>
        <translation>Vedere un esercizio tratto da una tua partita conta come un’analisi di quella smazzata.</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles too, once their rounds have ended.</source>
        <translation>Anche i tuoi errori diventano esercizi, a partita finita.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the deal</source>
        <translation>Vai all’inizio</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Vai alla fine</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>Riproduci le mosse</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>Take it back</source>
        <translation>Ritirala</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Confermi?</translation>
    </message>
    <message>
        <source>Moving {move} would cost about {amount}.</source>
        <translation>Spostare {move} costerebbe circa {amount}.</translation>
    </message>
    <message>
        <source>Drawing would cost about {amount}.</source>
        <translation>Pescare costerebbe circa {amount}.</translation>
    </message>
    <message>
        <source>Turning the waste over would cost about {amount}.</source>
        <translation>Rigirare gli scarti costerebbe circa {amount}.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Mossa ritirata.</translation>
    </message>
    <message>
        <source>The tutor is off.</source>
        <translation>Il tutor è disattivato.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Something went wrong inside Klondike. Your round is saved.</source>
        <translation>Si è verificato un errore interno in Klondike. La tua partita è salvata.</translation>
    </message>
    <message>
        <source>Something went wrong inside Klondike.</source>
        <translation>Si è verificato un errore interno in Klondike.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>I dettagli sono in {path}</translation>
    </message>
    <message>
        <source>Saving works again, and has caught up</source>
        <translation>Il salvataggio funziona di nuovo ed è aggiornato</translation>
    </message>
    <message>
        <source>Not saving: {path} is from a newer Klondike.</source>
        <translation>Salvataggio disattivato: {path} proviene da un Klondike più recente.</translation>
    </message>
    <message>
        <source>Not saving for now: {path} can’t be written to.</source>
        <translation>Salvataggio sospeso: impossibile scrivere in {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: the disk is full.</source>
        <translation>Salvataggio sospeso: il disco è pieno.</translation>
    </message>
    <message>
        <source>Not saving for now: another program has locked {path}.</source>
        <translation>Salvataggio sospeso: un altro programma ha bloccato {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: {detail} ({path}).</source>
        <translation>Salvataggio sospeso: {detail} ({path}).</translation>
    </message>
    <message>
        <source>You can play on, but quitting now would lose those moves.</source>
        <translation>Puoi continuare a giocare, ma uscendo ora perderesti quelle mosse.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, so the latest backup is in use.</source>
        <translation>I tuoi salvataggi erano spariti, quindi è in uso l’ultimo backup.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, and there was no good backup.</source>
        <translation>I tuoi salvataggi erano spariti e non c’era un backup valido.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the latest backup is in use and the damaged file is kept as {path}</source>
        <translation>I tuoi salvataggi erano danneggiati, quindi è in uso l’ultimo backup e il file danneggiato è conservato come {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no good backup, so they start afresh and the damaged file is kept as {path}</source>
        <translation>I tuoi salvataggi erano danneggiati e non c’era un backup valido, quindi si riparte da zero e il file danneggiato è conservato come {path}</translation>
    </message>
    <message>
        <source>One saved round could not be read, and is set aside in {path}</source>
        <translation>Una partita salvata era illeggibile ed è stata messa da parte in {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been mended. The damaged file is kept as {path}</source>
        <translation>I tuoi salvataggi erano danneggiati e sono stati riparati. Il file danneggiato è conservato come {path}</translation>
    </message>
    <message>
        <source>The setting “{name}” could not be read, and is back to its default.</source>
        <translation>L’impostazione «{name}» era illeggibile ed è tornata al valore predefinito.</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message>
        <source>Move {move}.</source>
        <translation>Sposta {move}.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Pesca dal mazzo.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Rigira gli scarti.</translation>
    </message>
    <message>
        <source>Peeking at the hidden cards. {advice}</source>
        <translation>Una sbirciata alle carte coperte. {advice}</translation>
    </message>
    <message>
        <source>Next best. {advice}</source>
        <translation>Scelta successiva. {advice}</translation>
    </message>
    <message>
        <source>The cards that you have seen show that this round can’t be won.</source>
        <translation>Le carte che hai visto dimostrano che questa partita non si può vincere.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Mossa giocata: {move}.</translation>
    </message>
    <message>
        <source>Drew from the stock.</source>
        <translation>Pescata eseguita.</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Scarti rigirati.</translation>
    </message>
    <message>
        <source>Yes: this round can still be won.</source>
        <translation>Sì: questa partita si può ancora vincere.</translation>
    </message>
    <message>
        <source>No: this round can no longer be won.</source>
        <translation>No: questa partita non si può più vincere.</translation>
    </message>
    <message>
        <source>The solver could not tell if this round can be won.</source>
        <translation>Il risolutore non ha saputo dire se questa partita si può vincere.</translation>
    </message>
    <message>
        <source>This deal could never be won. No move of yours lost it.</source>
        <translation>Questa smazzata era impossibile fin dall’inizio. Non è colpa di nessuna tua mossa.</translation>
    </message>
    <message>
        <source>The coach’s files are missing or damaged, so it can give no hints or reviews. Installing the game again will mend that.</source>
        <translation>I file del coach mancano o sono danneggiati, quindi non può dare consigli né fare analisi. Per rimediare, reinstalla il gioco.</translation>
    </message>
    <message>
        <source>Move {number}, or a later one, lost the round.</source>
        <translation>La partita è stata persa alla mossa {number} o dopo.</translation>
    </message>
    <message>
        <source>Move {number} lost the round: {move}.</source>
        <translation>La partita è stata persa alla mossa {number}: {move}.</translation>
    </message>
    <message>
        <source>Move {number}, a draw, lost the round.</source>
        <translation>La partita è stata persa alla mossa {number}, una pescata.</translation>
    </message>
    <message>
        <source>Bad luck: you could not have known.</source>
        <translation>Sfortuna: non potevi saperlo.</translation>
    </message>
    <message>
        <source>To keep the win, draw.</source>
        <translation>Per conservare la vittoria, pesca.</translation>
    </message>
    <message>
        <source>To keep the win, draw on and then move {move}.</source>
        <translation>Per conservare la vittoria, pesca ancora e poi sposta {move}.</translation>
    </message>
    <message>
        <source>To keep the win, move {move}.</source>
        <translation>Per conservare la vittoria, sposta {move}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>fiori</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>quadri</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cuori</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>picche</translation>
    </message>
    <message>
        <source>ace of {suit}|the: the ace of {suit}</source>
        <extracomment>The plain name, then labelled forms. A sentence asks for one as {card:the}, or with a capital as {card:The}. Add whichever your language needs, such as &quot;acc&quot;.</extracomment>
        <translation>asso di {suit}|the: l’asso di {suit}|su: sull’asso di {suit}</translation>
    </message>
    <message>
        <source>2 of {suit}|the: the 2 of {suit}</source>
        <translation>2 di {suit}|the: il 2 di {suit}|su: sul 2 di {suit}</translation>
    </message>
    <message>
        <source>3 of {suit}|the: the 3 of {suit}</source>
        <translation>3 di {suit}|the: il 3 di {suit}|su: sul 3 di {suit}</translation>
    </message>
    <message>
        <source>4 of {suit}|the: the 4 of {suit}</source>
        <translation>4 di {suit}|the: il 4 di {suit}|su: sul 4 di {suit}</translation>
    </message>
    <message>
        <source>5 of {suit}|the: the 5 of {suit}</source>
        <translation>5 di {suit}|the: il 5 di {suit}|su: sul 5 di {suit}</translation>
    </message>
    <message>
        <source>6 of {suit}|the: the 6 of {suit}</source>
        <translation>6 di {suit}|the: il 6 di {suit}|su: sul 6 di {suit}</translation>
    </message>
    <message>
        <source>7 of {suit}|the: the 7 of {suit}</source>
        <translation>7 di {suit}|the: il 7 di {suit}|su: sul 7 di {suit}</translation>
    </message>
    <message>
        <source>8 of {suit}|the: the 8 of {suit}</source>
        <translation>8 di {suit}|the: l’8 di {suit}|su: sull’8 di {suit}</translation>
    </message>
    <message>
        <source>9 of {suit}|the: the 9 of {suit}</source>
        <translation>9 di {suit}|the: il 9 di {suit}|su: sul 9 di {suit}</translation>
    </message>
    <message>
        <source>10 of {suit}|the: the 10 of {suit}</source>
        <translation>10 di {suit}|the: il 10 di {suit}|su: sul 10 di {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}|the: the jack of {suit}</source>
        <translation>fante di {suit}|the: il fante di {suit}|su: sul fante di {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}|the: the queen of {suit}</source>
        <translation>donna di {suit}|the: la donna di {suit}|su: sulla donna di {suit}</translation>
    </message>
    <message>
        <source>king of {suit}|the: the king of {suit}</source>
        <translation>re di {suit}|the: il re di {suit}|su: sul re di {suit}</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>none</source>
        <translation>nessun dato</translation>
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
        <translation>Muovere prima di guardare</translation>
    </message>
    <message>
        <source>Look through the stock before you choose: it comes round again.</source>
        <translation>Scorri il mazzo prima di scegliere: le carte ripassano.</translation>
    </message>
    <message>
        <source>Building with no plan</source>
        <translation>Impilare senza un piano</translation>
    </message>
    <message>
        <source>While you have a plan, take only the waste cards that it needs.</source>
        <translation>Finché hai un piano, prendi dagli scarti solo le carte che gli servono.</translation>
    </message>
    <message>
        <source>Shifting the stock</source>
        <translation>Far slittare il mazzo</translation>
    </message>
    <message>
        <source>Before you take or leave a card, see which will come up after it.</source>
        <translation>Prima di prendere o lasciare una carta, guarda quali usciranno dopo.</translation>
    </message>
    <message>
        <source>The wrong card for a place</source>
        <translation>Il posto alla carta sbagliata</translation>
    </message>
    <message>
        <source>When two cards want one place, give it to the one that frees more.</source>
        <translation>Se due carte vogliono lo stesso posto, dallo a quella che ne libera di più.</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translation>Il re sbagliato</translation>
    </message>
    <message>
        <source>Keep an empty column for the king that frees the most cards.</source>
        <translation>Tieni una colonna vuota per il re che libera più carte.</translation>
    </message>
    <message>
        <source>Going home too soon</source>
        <translation>Salire troppo presto</translation>
    </message>
    <message>
        <source>Send low cards home, but keep higher ones for others to lie on.</source>
        <translation>Fai salire le carte basse, ma tieni le più alte per metterne altre sopra.</translation>
    </message>
    <message>
        <source>Missing a move</source>
        <translation>Lasciarsi sfuggire una mossa</translation>
    </message>
    <message>
        <source>Before you draw, look for a way to turn up a card, even a long one.</source>
        <translation>Prima di pescare, cerca un modo, anche lungo, di scoprire una carta.</translation>
    </message>
    <message>
        <source>Giving up too soon</source>
        <translation>Arrendersi troppo presto</translation>
    </message>
    <message>
        <source>Before you give up, try every card, then splitting a run or bringing a card down.</source>
        <translation>Prima di arrenderti, prova ogni carta, poi tenta di spezzare una scala o di riportare giù una carta.</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Segui la lezione</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>This installs Klondike {version} for you and adds it to the Start menu.</source>
        <translation>Klondike {version} sarà installato per il tuo utente e aggiunto al menu Start.</translation>
    </message>
    <message>
        <source>If you have played before, your games and statistics are kept.</source>
        <translation>Se hai già giocato, le tue partite e statistiche vengono conservate.</translation>
    </message>
    <message>
        <source>Play Klondike</source>
        <translation>Gioca a Klondike</translation>
    </message>
    <message>
        <source>Klondike will be removed. Your games and statistics are kept.</source>
        <translation>Klondike sarà rimosso. Le tue partite e statistiche vengono conservate.</translation>
    </message>
    <message>
        <source>Klondike needs Windows 10, version 1809, or later.</source>
        <translation>Klondike richiede Windows 10 versione 1809 o successiva.</translation>
    </message>
    <message>
        <source>Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11.</source>
        <translation>Klondike richiede Windows a 64 bit. Su un processore Arm richiede Windows 11.</translation>
    </message>
    <message>
        <source>Klondike is running. Close it, then choose Retry.</source>
        <extracomment>Retry is the button as Windows names it.</extracomment>
        <translation>Klondike è aperto. Chiudilo, poi scegli Riprova.</translation>
    </message>
    <message>
        <source>Klondike is still running.</source>
        <translation>Klondike è ancora aperto.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Build only for a plan</source>
        <translation>Impila solo con un piano</translation>
    </message>
    <message>
        <source>You win by turning up the face-down cards. A “waiting” card lies right on one, and a “plan” is up to four moves that get it off. While you have a plan, draw past cards that it doesn’t need: each uses up a place.</source>
        <translation>Si vince scoprendo le carte coperte. Una carta «in attesa» sta proprio sopra una di esse, e un «piano» la toglie da lì in quattro mosse al massimo. Finché hai un piano, pesca lasciando passare le carte che non gli servono: ognuna consuma un posto.</translation>
    </message>
    <message>
        <source>With no plan, make one “spare move” and look again: play a stock card, send a card home to its foundation, or empty a column.</source>
        <translation>Senza un piano, fai una sola «mossa di riserva» e guarda di nuovo: gioca una carta del mazzo, fai salire una carta sulla sua base o svuota una colonna.</translation>
    </message>
    <message>
        <source>Best is to put a card on a column where it could one day lead down to a waiting card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play the highest.</source>
        <translation>La cosa migliore è mettere una carta su una colonna dove un giorno possa portare, scendendo, a una carta in attesa, come un 9 nero porta a un 6 rosso. In mancanza di questo, fai salire una carta. A parità, gioca la più alta.</translation>
    </message>
    <message>
        <source>You draw past cards that fit, so a round takes more passes. In Three passes and Vegas, take what plays in the last pass: it won’t come again.</source>
        <translation>Lasci passare carte giocabili, quindi la partita richiede più giri. In Tre giri e in Vegas, all’ultimo giro prendi ciò che si può giocare: non ripasserà.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} si può giocare, ma non scopre nulla. Pesca ancora: {first:the} crea un posto per {last:the}.</translation>
    </message>
    <message>
        <source>Find a plan</source>
        <translation>Trova un piano</translation>
    </message>
    <message>
        <source>Pick a waiting card, one right on top of a face-down card, and work backwards. Can it go home, or onto another column? If not, what does it need, and can you fetch that from the stock or uncover it?</source>
        <translation>Scegli una carta in attesa, cioè proprio sopra una carta coperta, e ragiona a ritroso. Può salire, o andare su un’altra colonna? Se no, che cosa le serve? Puoi prenderlo dal mazzo o liberarlo?</translation>
    </message>
    <message>
        <source>A plan has up to four card moves, of any kind, counting the last. Draws don’t count, even if the stock must go round. Find the shortest plans for each column, choose one, and play it through.</source>
        <translation>Un piano ha fino a quattro spostamenti di carte, di qualsiasi tipo, compreso l’ultimo. Le pescate non contano, anche se serve un altro giro del mazzo. Trova i piani più brevi per ogni colonna, scegline uno e giocalo fino in fondo.</translation>
    </message>
    <message>
        <source>Then start again, always in this order: low cards home, a plan, and only with no plan a spare move.</source>
        <translation>Poi ricomincia, sempre in quest’ordine: far salire le carte basse, un piano e, solo se non c’è un piano, una mossa di riserva.</translation>
    </message>
    <message>
        <source>Planning takes time on the clock.</source>
        <translation>Pianificare richiede tempo, e l’orologio corre.</translation>
    </message>
    <message>
        <source>{last:The} has nowhere to go. But {first:the} and then {second:the}, both from the stock, make it a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{last:The} non ha dove andare. Ma, dal mazzo, {first:the} e poi {second:the} creano il posto che serve.</translation>
    </message>
    <message>
        <source>Try two tricks before you stop</source>
        <translation>Due trucchi prima di fermarti</translation>
    </message>
    <message>
        <source>Split a run: move part of it to another column, so that the card it lay on can go home.</source>
        <translation>Spezzare una scala: spostane una parte su un’altra colonna, così la carta su cui stava può salire.</translation>
    </message>
    <message>
        <source>Bring a card down: take the top card of a foundation back to a column, to hold a card that is in your way.</source>
        <translation>Riportare giù una carta: rimetti su una colonna la carta in cima a una base, per appoggiarci una carta che ti intralcia.</translation>
    </message>
    <message>
        <source>Either trick can be a step in any plan. With no plan and no spare move, use them to find the shortest way, in up to four moves, to play a stock card, get one more card home than you had, or empty a column. Don’t give up while there is one.</source>
        <translation>Entrambi i trucchi possono essere un passo di qualsiasi piano. Senza piano né mossa di riserva, usali per trovare il modo più breve, in quattro mosse al massimo, di giocare una carta del mazzo, avere sulle basi una carta più di prima o svuotare una colonna. Non arrenderti finché ce n’è uno.</translation>
    </message>
    <message>
        <source>Bringing a card down costs 15 points of score.</source>
        <translation>Riportare giù una carta toglie 15 punti al punteggio.</translation>
    </message>
    <message>
        <source>It looks like the end. But bring {first:the} down from its foundation, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>Sembra la fine. Ma riporta giù {first:the} dalla sua base, e {last:the} ha un posto.</translation>
    </message>
    <message>
        <source>Choose between plans</source>
        <translation>Scegli tra i piani</translation>
    </message>
    <message>
        <source>Twins are the two cards of one rank and colour, such as the black 7s. They want the same places. So it is a risk to move a card onto a column while you haven’t seen its twin, which may turn up and find its place gone.</source>
        <translation>Le gemelle sono le due carte dello stesso valore e colore, come i 7 neri. Vogliono gli stessi posti. Perciò è un rischio spostare una carta su una colonna senza aver visto la sua gemella, che potrebbe comparire e trovare il posto occupato.</translation>
    </message>
    <message>
        <source>Count each plan’s risks, leaving out its last move, and choose the plan with the fewest. Of equals, dig in the column with the most face-down cards. Only after that, prefer the shorter plan.</source>
        <translation>Conta i rischi di ogni piano, esclusa la sua ultima mossa, e scegli quello che ne ha meno. A parità, scava nella colonna con più carte coperte. Solo dopo, preferisci il piano più breve.</translation>
    </message>
    <message>
        <source>When either twin would do, build the one whose foundation is lower. The other may go home sooner.</source>
        <translation>Se vanno bene entrambe le gemelle, impila quella con la base più bassa. L’altra potrebbe salire prima.</translation>
    </message>
    <message>
        <source>The best plan is often not the quickest, so this adds moves.</source>
        <translation>Spesso il piano migliore non è il più rapido, quindi le mosse aumentano.</translation>
    </message>
    <message>
        <source>{tempting:The} and {last:the} want the same place. Give it to {last:the}, which covers more face-down cards.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} e {last:the} vogliono lo stesso posto. Usalo per {last:the}, che ha sotto più carte coperte.</translation>
    </message>
    <message>
        <source>Count in threes</source>
        <translation>Conta a tre a tre</translation>
    </message>
    <message>
        <source>In draw 3, only every third card comes up, and the last. Taking one shifts all those after it, so a plan may take a card just to bring up another.</source>
        <translation>Con pesca 3 esce solo una carta ogni tre, più l’ultima. Prenderne una fa slittare tutte le successive, quindi un piano può prendere una carta solo per farne uscire un’altra.</translation>
    </message>
    <message>
        <source>Before a spare move, picture the next pass from its start. How many of the cards that come up could go home or onto a column? Make the move that leaves the most. Of equals, take the stock card nearest the end. This comes before all other advice on spare moves.</source>
        <translation>Prima di una mossa di riserva, immagina il prossimo giro dall’inizio. Quante delle carte che escono potrebbero salire o andare su una colonna? Fai la mossa che ne lascia di più. A parità, prendi la carta del mazzo più vicina alla fine. Questo viene prima di ogni altro consiglio sulle mosse di riserva.</translation>
    </message>
    <message>
        <source>The same count decides between plans of equal risk, depth and length.</source>
        <translation>Lo stesso conteggio decide tra piani pari per rischio, profondità e lunghezza.</translation>
    </message>
    <message>
        <source>Counting takes time, though the stock strip helps. From the third time that you turn the waste over, each costs 20 points of score.</source>
        <translation>Contare richiede tempo, anche se la striscia del mazzo aiuta. Dalla terza volta in poi, rigirare gli scarti toglie ogni volta 20 punti al punteggio.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but take {first:the} instead. That shifts the stock so that {second:the} comes up, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} si può giocare, ma prendi invece {first:the}. Il mazzo slitta, così esce {second:the} e {last:the} ha un posto.</translation>
    </message>
    <message>
        <source>Don’t rush to make or fill a space</source>
        <translation>Non avere fretta di creare o riempire un vuoto</translation>
    </message>
    <message>
        <source>Only a king can fill an empty column. Emptying one early gains nothing, and leaves you one place fewer to build on. Filling it early may shut out the king that you need.</source>
        <translation>Solo un re può riempire una colonna vuota. Svuotarla presto non dà nulla, e ti lascia un posto in meno su cui impilare. Riempirla presto può chiudere fuori il re che ti serve.</translation>
    </message>
    <message>
        <source>So while you have a plan, make or fill a space only as one of its steps. The plan then picks your king: a red king takes a black queen, then a red jack.</source>
        <translation>Quindi, finché hai un piano, crea o riempi un vuoto solo se è uno dei suoi passi. Così è il piano a scegliere il re: un re rosso accoglie una donna nera, poi un fante rosso.</translation>
    </message>
    <message>
        <source>With no plan, either can be your spare move. But a king is the last choice there, unless it could one day lead down to a waiting card.</source>
        <translation>Senza un piano, entrambe le cose possono essere la tua mossa di riserva. Ma in quel caso un re è l’ultima scelta, a meno che un giorno possa portare, scendendo, a una carta in attesa.</translation>
    </message>
    <message>
        <source>Nothing but patience: a column may stand empty for a while.</source>
        <translation>Solo pazienza: una colonna può restare vuota per un po’.</translation>
    </message>
    <message>
        <source>{tempting:The} could have the only space. Keep it for {first:the}, which gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} potrebbe prendere l’unico vuoto. Tienilo per {first:the}, che crea un posto per {last:the}.</translation>
    </message>
    <message>
        <source>Send only low cards home at once</source>
        <translation>Fai salire subito solo le carte basse</translation>
    </message>
    <message>
        <source>A card is low if it is at most two ranks above your lowest foundation. Aces and twos always are. Once all four aces are home, threes are low too.</source>
        <translation>Una carta è bassa se supera al massimo di due valori la tua base più bassa. Gli assi e i due lo sono sempre. Quando sono saliti tutti e quattro gli assi, sono bassi anche i tre.</translation>
    </message>
    <message>
        <source>Send low cards home from the columns before you look for a plan. In draw 1, fetch them from the stock too. In draw 3, leave those for a plan or a spare move: each is a way to shift the stock.</source>
        <translation>Fai salire le carte basse dalle colonne prima di cercare un piano. Con pesca 1, prendile anche dal mazzo. Con pesca 3, lascia quelle del mazzo per un piano o una mossa di riserva: ognuna è un modo per farlo slittare.</translation>
    </message>
    <message>
        <source>Higher cards stay, since a black 5 may be the only place for a red 4. Send one home only in a plan, or as a spare move.</source>
        <translation>Le carte più alte restano, perché un 5 nero può essere l’unico posto per un 4 rosso. Falle salire solo in un piano, o come mossa di riserva.</translation>
    </message>
    <message>
        <source>Your score rises later. In Vegas, send home all that you can before you end a round.</source>
        <translation>I punti arrivano più tardi. In Vegas, fai salire tutto ciò che puoi prima di chiudere una partita.</translation>
    </message>
    <message>
        <source>{tempting:The} could go home, but it is the only place for {last:the}.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} potrebbe salire, ma è l’unico posto per {last:the}.</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Guarda prima di muovere</translation>
    </message>
    <message>
        <source>Before your first move, draw through the whole stock and play nothing, not even an ace. When you turn the waste over, the cards come back in the same order.</source>
        <translation>Prima della prima mossa, scorri tutto il mazzo senza giocare nulla, nemmeno un asso. Quando rigiri gli scarti, le carte tornano nello stesso ordine.</translation>
    </message>
    <message>
        <source>Now you know what the stock holds, and so which cards are still face down. Your plans can use any card that will come up, and you can choose the best plan instead of the first. The stock strip remembers the cards for you.</source>
        <translation>Ora sai che cosa c’è nel mazzo, e quindi quali carte sono ancora coperte. I tuoi piani possono usare qualsiasi carta che uscirà, e puoi scegliere il piano migliore anziché il primo. La striscia del mazzo ricorda le carte per te.</translation>
    </message>
    <message>
        <source>A look adds moves. In draw 1 it takes up to 100 points of score, though none at the start. In Three passes and Vegas it spends a pass, so never look in the last.</source>
        <translation>Guardare aggiunge mosse. Con pesca 1 toglie fino a 100 punti al punteggio, ma nessuno all’inizio. In Tre giri e in Vegas consuma un giro, quindi non farlo mai nell’ultimo.</translation>
    </message>
    <message>
        <source>{tempting:The} could move at once. But a look finds {first:the}, which gets {last:the} off the deepest column, so that plan goes first.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} potrebbe muoversi subito. Ma guardando trovi {first:the}, che permette di togliere {last:the} dalla colonna più profonda, quindi quel piano viene prima.</translation>
    </message>
</context>
<context>
    <name>links</name>
    <message>
        <source>Enter a deal number, a link or a table.</source>
        <translation>Inserisci un numero di smazzata, un link o un tavolo.</translation>
    </message>
    <message>
        <source>That is too long for a link or a table: the limit is 64 KiB.</source>
        <translation>È troppo lungo per un link o un tavolo: il limite è 64 KiB.</translation>
    </message>
    <message>
        <source>There is no deal number or link in “{0}”.</source>
        <translation>In «{0}» non c’è un numero di smazzata né un link.</translation>
    </message>
    <message>
        <source>A link looks like klondike://deal/617?draw=3.</source>
        <translation>Un link ha questa forma: klondike://deal/617?draw=3.</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>«{0}» non è un numero.</translation>
    </message>
    <message>
        <source>{0} is not a whole number.</source>
        <translation>{0} non è un numero intero.</translation>
    </message>
    <message>
        <source>Deals run from 1 to 1,000,000, so there is no {0}.</source>
        <translation>Le smazzate vanno da 1 a 1.000.000, quindi la numero {0} non esiste.</translation>
    </message>
    <message>
        <source>There are two numbers here, {0} and {1}. Enter one.</source>
        <translation>Qui ci sono due numeri, {0} e {1}. Inseriscine uno.</translation>
    </message>
    <message>
        <source>There are two different links here. Enter one.</source>
        <translation>Qui ci sono due link diversi. Inseriscine uno.</translation>
    </message>
    <message>
        <source>Draw is 1 or 3, not “{0}”.</source>
        <translation>Si pesca 1 o 3, non «{0}».</translation>
    </message>
    <message>
        <source>This names both draw 1 and draw 3. Enter one.</source>
        <translation>Qui compaiono sia pesca 1 sia pesca 3. Indicane una.</translation>
    </message>
    <message>
        <source>The variant is classic, three-pass or vegas, not “{0}”.</source>
        <translation>La variante è classic, three-pass o vegas, non «{0}».</translation>
    </message>
    <message>
        <source>This names two variants, “{0}” and “{1}”. Enter one.</source>
        <translation>Qui compaiono due varianti, «{0}» e «{1}». Indicane una.</translation>
    </message>
    <message>
        <source>“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”.</source>
        <translation>«{0}» non è chiaro. Scrivi un gioco come «Vegas, draw 3», e il giro di un tavolo come «pass 2».</translation>
    </message>
    <message>
        <source>“{0}” does not go with this link. Enter one of them.</source>
        <translation>«{0}» non si accorda con questo link. Inserisci solo uno dei due.</translation>
    </message>
    <message>
        <source>That link has more than 10,000 moves.</source>
        <translation>Quel link ha più di 10.000 mosse.</translation>
    </message>
    <message>
        <source>Move {0} is cut off. Copy the whole link again.</source>
        <translation>La mossa {0} è troncata. Copia di nuovo tutto il link.</translation>
    </message>
    <message>
        <source>Move {0}, “{1}”, is not a move.</source>
        <translation>La mossa {0}, «{1}», non è una mossa.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal in that deal.</source>
        <translation>La mossa {0}, {1}, non è ammessa in quella smazzata.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal on that table.</source>
        <translation>La mossa {0}, {1}, non è ammessa su quel tavolo.</translation>
    </message>
    <message>
        <source>“{0}” is not a card. Cards look like 7D, 10H or QS.</source>
        <translation>«{0}» non è una carta. Le carte si scrivono 7D, 10H o QS.</translation>
    </message>
    <message>
        <source>Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4.</source>
        <translation>La carta {0}, «{1}», non esiste: i valori vanno da 01 a 13 e i semi da 1 a 4.</translation>
    </message>
    <message>
        <source>{0} is there twice.</source>
        <translation>{0} compare due volte.</translation>
    </message>
    <message>
        <source>{0} is there twice, and {1} is missing.</source>
        <translation>{0} compare due volte, e manca {1}.</translation>
    </message>
    <message>
        <source>{0} is there twice: it is also home, under {1}.</source>
        <translation>{0} compare due volte: è anche sulla base, sotto {1}.</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>Manca {0}.</translation>
    </message>
    <message>
        <source>These cards are missing: {0}.</source>
        <translation>Mancano queste carte: {0}.</translation>
    </message>
    <message>
        <source>A table has 52 cards, and this one has {0}.</source>
        <translation>Un tavolo ha 52 carte, e questo ne ha {0}.</translation>
    </message>
    <message>
        <source>A table has seven columns, and this one has {0}.</source>
        <translation>Un tavolo ha sette colonne, e questo ne ha {0}.</translation>
    </message>
    <message>
        <source>There is no line for column {0}.</source>
        <translation>Manca la riga della colonna {0}.</translation>
    </message>
    <message>
        <source>Columns run from 1 to 7, so there is no {0}.</source>
        <translation>Le colonne vanno da 1 a 7, quindi la numero {0} non esiste.</translation>
    </message>
    <message>
        <source>“{0}” is there twice. Enter one table.</source>
        <translation>«{0}» compare due volte. Inserisci un solo tavolo.</translation>
    </message>
    <message>
        <source>“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”.</source>
        <translation>«{0}» non è in nessuna pila. Scrivi il tavolo per righe, ad esempio «1: 7D» e «2: ?? AH».</translation>
    </message>
    <message>
        <source>Column {0} is not a run: {1} can’t lie on {2}, unless that is face down.</source>
        <translation>La colonna {0} non è una scala: {1} non può stare su {2}, a meno che questa sia coperta.</translation>
    </message>
    <message>
        <source>Column {0} must end in a face-up card.</source>
        <translation>La colonna {0} deve finire con una carta scoperta.</translation>
    </message>
    <message>
        <source>Column {0} has an unknown card face up. Name it.</source>
        <translation>La colonna {0} ha una carta scoperta ignota. Indica qual è.</translation>
    </message>
    <message>
        <source>Column {0} has a face-down card on a face-up one.</source>
        <translation>La colonna {0} ha una carta coperta sopra una scoperta.</translation>
    </message>
    <message>
        <source>Column {0} has more face-down cards than a deal leaves there.</source>
        <translation>La colonna {0} ha più carte coperte di quante ne lasci una smazzata.</translation>
    </message>
    <message>
        <source>The stock and waste hold 24 cards at most, and this table leaves them {0}.</source>
        <translation>Mazzo e scarti contengono al massimo 24 carte, e questo tavolo ne lascia loro {0}.</translation>
    </message>
    <message>
        <source>A card that is home can’t be unknown. Name it.</source>
        <translation>Una carta sulla base non può essere ignota. Indica qual è.</translation>
    </message>
    <message>
        <source>Home names both {0} and {1}. Give each suit’s top card.</source>
        <translation>In «home» compaiono sia {0} sia {1}. Indica la carta in cima per ogni seme.</translation>
    </message>
    <message>
        <source>This game has no pass “{0}”.</source>
        <translation>Questo gioco non ha un giro «{0}».</translation>
    </message>
    <message>
        <source>This names both pass {0} and pass {1}. Enter one.</source>
        <translation>Qui compaiono sia il giro {0} sia il giro {1}. Indicane uno.</translation>
    </message>
    <message>
        <source>This JSON is broken or cut off at “{0}”.</source>
        <translation>Questo JSON è errato o troncato in «{0}».</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply or too large for a table.</source>
        <translation>Questo JSON è troppo annidato o troppo grande per un tavolo.</translation>
    </message>
    <message>
        <source>This JSON has no “tableau piles”.</source>
        <translation>In questo JSON manca «tableau piles».</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>Column {0}</source>
        <translation>Colonna {0}</translation>
    </message>
    <message>
        <source>Foundation of {0}</source>
        <extracomment>{0} is a suit, the same word as in a card&apos;s name.</extracomment>
        <translation>Base di {0}</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Scarti</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>nessuna carta</translation>
    </message>
    <message>
        <source>spent</source>
        <comment>Of a stock with no pass left</comment>
        <translation>esaurito</translation>
    </message>
    <message>
        <source>turns the waste over</source>
        <translation>rigira gli scarti</translation>
    </message>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>sotto %n carta</numerusform>
            <numerusform>sotto %n carte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>%n coperta</numerusform>
            <numerusform>%n coperte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>pass {number} of {passes}</source>
        <translation>giro {number} di {passes}</translation>
    </message>
    <message>
        <source>up to {card}</source>
        <extracomment>After a column&apos;s top card: the card at the base of its run.</extracomment>
        <translation>scala che inizia con {card:the}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <extracomment>After the waste&apos;s top card: the one or two that show beneath it.</extracomment>
        <translation>sopra {cards}</translation>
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
            <numerusform>%n mossa</numerusform>
            <numerusform>%n mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Il tuo tavolo</translation>
    </message>
    <message>
        <source>Deal {0}</source>
        <comment>A noun, and its number</comment>
        <translation>Smazzata {0}</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <comment>Cards turned at a time: 1 or 3</comment>
        <translation>Pesca {0}</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>Tre giri</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>{variant}, draw {draw}</source>
        <translation>{variant}, pesca {draw}</translation>
    </message>
    <message>
        <source>Clean</source>
        <comment>A round played with no help</comment>
        <translation>Pulita</translation>
    </message>
    <message>
        <source>With help</source>
        <comment>A round in which the coach gave advice</comment>
        <translation>Con aiuto</translation>
    </message>
    <message>
        <source>Coach played</source>
        <comment>A round in which the coach played</comment>
        <translation>Mossa del coach</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>A kind of deal: any at random</comment>
        <translation>Qualsiasi</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Risolvibile</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
</context>
<context>
    <name>outcomes</name>
    <message>
        <source>Money</source>
        <translation>Denaro</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Cassa</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vittorie di fila</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>Il tuo miglior tempo!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <translation>Il tuo minimo di mosse!</translation>
    </message>
    <message>
        <source>Your high score!</source>
        <translation>Il tuo miglior punteggio!</translation>
    </message>
    <message>
        <source>Practice rounds stay out of the statistics.</source>
        <translation>Gli allenamenti non entrano nelle statistiche.</translation>
    </message>
    <message>
        <source>A clean win.</source>
        <translation>Una vittoria pulita.</translation>
    </message>
    <message>
        <source>With help: it counts as a win, but sets no record.</source>
        <translation>Con aiuto: vale come vittoria, ma non stabilisce record.</translation>
    </message>
    <message>
        <source>Coach played: it counts as a win, but not for records or the daily streak.</source>
        <translation>Mossa del coach: vale come vittoria, ma non per i record né per la serie giornaliera.</translation>
    </message>
    <message>
        <source>The coach played a move in this round. A win counts, but not for records or the daily streak.</source>
        <translation>Il coach ha giocato una mossa in questa partita. La vittoria vale, ma non per i record né per la serie giornaliera.</translation>
    </message>
    <message>
        <source>You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets no record.</source>
        <translation>Hai avuto un consiglio, una sbirciata, un’analisi o il tutor per questa smazzata. La vittoria vale, ma non stabilisce record.</translation>
    </message>
    <message>
        <source>The tutor stops you before a costly move, and says why.</source>
        <translation>Il tutor ti ferma prima di una mossa costosa e spiega perché.</translation>
    </message>
    <message>
        <source>A win counts, but sets no record.</source>
        <translation>La vittoria vale, ma non stabilisce record.</translation>
    </message>
    <message>
        <source>The daily deal for {day} is yours.</source>
        <translation>La smazzata del giorno {day} è tua.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Serie: %n giorno.</numerusform>
            <numerusform>Serie: %n giorni.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the challenge of {moves} in {time}!</source>
        <translation>Hai battuto la sfida di {moves} in {time}!</translation>
    </message>
    <message>
        <source>You beat the challenge’s {moves}, but not its {time}.</source>
        <translation>Hai battuto la sfida nelle mosse ({moves}), ma non nel tempo ({time}).</translation>
    </message>
    <message>
        <source>You beat the challenge’s {time}, but not its {moves}.</source>
        <translation>Hai battuto la sfida nel tempo ({time}), ma non nelle mosse ({moves}).</translation>
    </message>
    <message>
        <source>You tied the challenge of {moves} in {time}.</source>
        <translation>Hai pareggiato la sfida di {moves} in {time}.</translation>
    </message>
    <message>
        <source>The challenge of {moves} in {time} stands.</source>
        <translation>La sfida di {moves} in {time} resta imbattuta.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}, with help.</source>
        <translation>Un amico ha vinto questa smazzata in {moves} e {time}, con aiuto.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}.</source>
        <translation>Un amico ha vinto questa smazzata in {moves} e {time}.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Sai fare di meglio?</translation>
    </message>
    <message>
        <source>To beat: {moves} in {time}</source>
        <translation>Da battere: {moves} in {time}</translation>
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
        <translation>Solitario</translation>
    </message>
    <message>
        <source>Solitaire that knows if you can still win</source>
        <extracomment>With no full stop.</extracomment>
        <translation>Il solitario che sa se puoi ancora vincere</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <extracomment>Words that find the game in that menu, each ended by a plain semicolon. Use any number.</extracomment>
        <translation>solitario;pazienza;carte;</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The file could not be opened: {reason}</source>
        <translation>Impossibile aprire il file: {reason}</translation>
    </message>
    <message>
        <source>The picture could not be saved: {reason}</source>
        <translation>Impossibile salvare l’immagine: {reason}</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>Non è un’immagine JPEG, PNG, WebP, GIF o BMP.</translation>
    </message>
    <message>
        <source>The file is too large: the most is {limit} MB.</source>
        <translation>Il file è troppo grande: il massimo è {limit} MB.</translation>
    </message>
    <message>
        <source>The picture is too large, at {width} by {height}. The most is {limit} megapixels.</source>
        <translation>L’immagine è troppo grande: {width} per {height}. Il massimo è {limit} megapixel.</translation>
    </message>
    <message>
        <source>WebP can’t be read on this system. Save it as a JPEG or PNG.</source>
        <translation>Questo sistema non può leggere il formato WebP. Salva l’immagine come JPEG o PNG.</translation>
    </message>
    <message>
        <source>The picture is damaged, or only part of it is there.</source>
        <translation>L’immagine è danneggiata o incompleta.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Scarti</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Basi</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Pesca 1</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <translation>Pesca 3</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Immagini ({patterns})</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Scegli un’immagine</translation>
    </message>
    <message>
        <source>Where should this picture go?</source>
        <translation>Dove vuoi mettere questa immagine?</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Panno</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Dorso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>{name} can’t be used</source>
        <translation>Impossibile usare {name}</translation>
    </message>
    <message>
        <source>The picture can’t be used</source>
        <translation>Impossibile usare l’immagine</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Una tua immagine</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{card:the} to its foundation</source>
        <translation>{card:the} sulla sua base</translation>
    </message>
    <message>
        <source>{card:the} onto {under:the} in column {column}</source>
        <translation>{card:the} {under:su} nella colonna {column}</translation>
    </message>
    <message>
        <source>{card:the} to empty column {column}</source>
        <translation>{card:the} nella colonna vuota {column}</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Hai rigirato gli scarti.</translation>
    </message>
    <message>
        <source>Turned the waste over, for pass {number} of {passes}.</source>
        <translation>Hai rigirato gli scarti: giro {number} di {passes}.</translation>
    </message>
    <message>
        <source>Moved {move}, turning up {card:the}.</source>
        <translation>Hai spostato {move}, scoprendo {card:the}.</translation>
    </message>
    <message>
        <source>Moved {move}, uncovering {card:the}.</source>
        <translation>Hai spostato {move}, liberando {card:the}.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Hai spostato {move}.</translation>
    </message>
    <message>
        <source>Drew {0:the}.</source>
        <translation>Hai pescato {0:the}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the}.</source>
        <translation>Hai pescato {0:the}, sopra {1:the}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the} and {2:the}.</source>
        <translation>Hai pescato {0:the}, sopra {1:the} e {2:the}.</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>Completata con %n mossa in più.</numerusform>
            <numerusform>Completata con altre %n mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>È salita %n carta sicura.</numerusform>
            <numerusform>Sono salite %n carte sicure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>Rigirare gli scarti è costato %n punto.</numerusform>
            <numerusform>Rigirare gli scarti è costato %n punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>Riportare giù una carta è costato %n punto.</numerusform>
            <numerusform>Riportare giù una carta è costato %n punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Took back Finish.</source>
        <translation>Completamento annullato.</translation>
    </message>
    <message>
        <source>Took back a draw.</source>
        <translation>Pescata annullata.</translation>
    </message>
    <message>
        <source>Took back a move: {move}.</source>
        <translation>Mossa annullata: {move}.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Non hai carte in mano.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>Hai preso {card:the} con %n carta sopra.</numerusform>
            <numerusform>Hai preso {card:the} con %n carte sopra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card:the}.</source>
        <translation>Hai preso {card:the}.</translation>
    </message>
    <message>
        <source>{card:The} has no move.</source>
        <translation>{card:The} non ha mosse.</translation>
    </message>
    <message>
        <source>{card:The} has no other move.</source>
        <translation>{card:The} non ha altre mosse.</translation>
    </message>
    <message>
        <source>Only a king can go in an empty column.</source>
        <translation>In una colonna vuota può andare solo un re.</translation>
    </message>
    <message>
        <source>{card:The} can’t go to its foundation yet.</source>
        <translation>{card:The} non può ancora salire sulla sua base.</translation>
    </message>
    <message>
        <source>There are no cards left to draw.</source>
        <translation>Non ci sono più carte da pescare.</translation>
    </message>
    <message>
        <source>No card is safe to send home.</source>
        <translation>Nessuna carta può salire senza rischi.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Non c’è nulla da annullare.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Non c’è nulla da ripetere.</translation>
    </message>
    <message>
        <source>Finish needs every card face up and within reach.</source>
        <translation>Per completare, tutte le carte devono essere scoperte e raggiungibili.</translation>
    </message>
    <message>
        <source>This round is won.</source>
        <translation>Questa partita è vinta.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Era l’ultimo giro del mazzo.</translation>
    </message>
    <message>
        <source>{card:The} is on its foundation already.</source>
        <translation>{card:The} è già sulla sua base.</translation>
    </message>
    <message>
        <source>Cards can’t be put on the stock or the waste.</source>
        <translation>Non si possono mettere carte sul mazzo o sugli scarti.</translation>
    </message>
    <message>
        <source>{card:The} can’t go on {under:the}.</source>
        <translation>{card:The} non può andare {under:su}.</translation>
    </message>
    <message>
        <source>{card:The} could go, but that would shift the stock’s threes.</source>
        <translation>{card:The} potrebbe salire, ma farebbe slittare i gruppi di tre del mazzo.</translation>
    </message>
    <message>
        <source>{card:The} could go, but {other:the} may need to lie on it.</source>
        <translation>{card:The} potrebbe salire, ma forse servirà per metterci sopra {other:the}.</translation>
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
        <translation>Basi: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translation>Le basi sono vuote.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n carta sulle basi</numerusform>
            <numerusform>%n carte sulle basi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message>
        <source>With help: the tutor will stop you before a costly move.</source>
        <translation>Con aiuto: il tutor ti fermerà prima di una mossa costosa.</translation>
    </message>
    <message>
        <source>Deal {number} had only Finish to go, and counts as a win.</source>
        <translation>La smazzata {number} era solo da completare, e vale come vittoria.</translation>
    </message>
    <message>
        <source>Your practice is waiting.</source>
        <translation>Il tuo allenamento resta in sospeso.</translation>
    </message>
    <message>
        <source>Your round of deal {number} is waiting.</source>
        <translation>La tua partita della smazzata {number} resta in sospeso.</translation>
    </message>
    <message>
        <source>{deal}: {game}.</source>
        <translation>{deal}: {game}.</translation>
    </message>
    <message>
        <source>{deal}, as you left it.</source>
        <translation>{deal}, dal punto in cui eri.</translation>
    </message>
    <message>
        <source>{deal}, from the start.</source>
        <translation>{deal}, dall’inizio.</translation>
    </message>
    <message>
        <source>{deal} is back, as you left it.</source>
        <translation>{deal}: si riprende dal punto in cui eri.</translation>
    </message>
    <message>
        <source>This is practice, outside your statistics.</source>
        <translation>È un allenamento, fuori dalle statistiche.</translation>
    </message>
    <message>
        <source>This is practice. The unknown cards were filled in at random.</source>
        <translation>È un allenamento. Le carte ignote sono state scelte a caso.</translation>
    </message>
    <message>
        <source>This is a practice copy.</source>
        <translation>È una copia di allenamento.</translation>
    </message>
    <message>
        <source>The daily deal for {day}: {game}.</source>
        <translation>La smazzata del giorno {day}: {game}.</translation>
    </message>
    <message>
        <source>Practice, deal {number}</source>
        <translation>Allenamento, smazzata {number}</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>Tavolo di allenamento</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Smazzata del giorno, {day}</translation>
    </message>
    <message>
        <source>no moves left</source>
        <translation>senza mosse utili</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>Of a round that can be brought back</comment>
        <translation>sostituita</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>poco fa</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n minuto fa</numerusform>
            <numerusform>%n minuti fa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n ora fa</numerusform>
            <numerusform>%n ore fa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n giorno fa</numerusform>
            <numerusform>%n giorni fa</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. {mark}. Can you beat that?</source>
        <extracomment>{mark} is “Clean”, “With help” or “Coach played”, standing alone.</extracomment>
        <translation>Ho vinto la smazzata {number} del solitario Klondike ({game}) in {moves} e {time}. {mark}. Sai fare di meglio?</translation>
    </message>
    <message>
        <source>{moves} (par {par})</source>
        <translation>{moves} (par {par})</translation>
    </message>
    <message>
        <source>Klondike daily, {day}</source>
        <translation>Klondike del giorno, {day}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n giorno</numerusform>
            <numerusform>Serie: %n giorni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Spent</source>
        <comment>No pass is left. Keep it short.</comment>
        <translation>Esaurito</translation>
    </message>
    <message>
        <source>{number} of {passes}</source>
        <comment>A pass. Keep it short.</comment>
        <translation>{number} di {passes}</translation>
    </message>
</context>
<context>
    <name>upgrading</name>
    <message>
        <source>Upgrading your saved games. This happens only once.</source>
        <translation>Aggiornamento dei salvataggi in corso. Succede una volta sola.</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Keep drawing until {card:the} comes up.</source>
        <translation>Continua a pescare finché non esce {card:the}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}.</source>
        <extracomment>{card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.</extracomment>
        <translation>{card:The} crea un posto per {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}, which turns up a card in column {column}.</source>
        <translation>{card:The} crea un posto per {other:the}, che spostandosi scopre una carta nella colonna {column}.</translation>
    </message>
    <message>
        <source>Bringing {card:the} back down makes a place for {other:the}.</source>
        <translation>Riportando giù {card:the} crei un posto per {other:the}.</translation>
    </message>
    <message>
        <source>Moving {card:the} clears a place for {other:the}.</source>
        <translation>Spostando {card:the} liberi un posto per {other:the}.</translation>
    </message>
    <message>
        <source>Moving {card:the} frees {other:the} to go home.</source>
        <translation>Spostando {card:the} liberi {other:the}, che può così salire.</translation>
    </message>
    <message>
        <source>Moving {card:the} empties a column for {other:the}.</source>
        <translation>Spostando {card:the} svuoti una colonna per {other:the}.</translation>
    </message>
    <message>
        <source>Sending {card:the} home lets {other:the} follow.</source>
        <translation>Se fai salire {card:the}, poi può salire anche {other:the}.</translation>
    </message>
    <message>
        <source>Taking {card:the} uncovers {other:the}, which drawing alone would not reach.</source>
        <translation>Prendendo {card:the} liberi {other:the}, a cui non arriveresti solo pescando.</translation>
    </message>
    <message>
        <source>Taking {card:the} shifts the stock, so that {other:the} comes up.</source>
        <translation>Prendendo {card:the} il mazzo slitta, e così esce {other:the}.</translation>
    </message>
    <message>
        <source>That leads to turning up the card under {other:the}.</source>
        <extracomment>The card under it is the face-down one that it covers.</extracomment>
        <translation>Così arrivi a scoprire la carta sotto {other:the}.</translation>
    </message>
    <message>
        <source>Playing {card:the} leads to turning up the card under {other:the}.</source>
        <translation>Giocando {card:the} arrivi a scoprire la carta sotto {other:the}.</translation>
    </message>
    <message>
        <source>The better plan plays {card:the}, and turns up the card under {other:the}.</source>
        <translation>Un piano migliore è giocare {card:the} e scoprire la carta sotto {other:the}.</translation>
    </message>
    <message>
        <source>The card under {other:the} can be turned up afterwards.</source>
        <translation>La carta sotto {other:the} si può scoprire dopo.</translation>
    </message>
    <message>
        <source>From there the round can be won.</source>
        <translation>Da lì la partita si può vincere.</translation>
    </message>
    <message>
        <source>This leads to a card that is still in the stock.</source>
        <translation>Così arrivi a una carta che è ancora nel mazzo.</translation>
    </message>
    <message>
        <source>No card ever needs to lie on an ace or a 2, so {card:the} can go home.</source>
        <translation>Nessuna carta ha mai bisogno di stare su un asso o su un 2, quindi {card:the} può salire.</translation>
    </message>
    <message>
        <source>Both cards that could lie on {card:the} are home, so it is safe there too.</source>
        <translation>Le due carte che potrebbero stare {card:su} sono già salite, quindi può salire a sua volta senza rischi.</translation>
    </message>
    <message>
        <source>No card needs {card:the} for a place any more, so it can go home.</source>
        <extracomment>That is, no card needs to be built on it.</extracomment>
        <translation>Nessuna carta ha più bisogno di stare {card:su}, che quindi può salire.</translation>
    </message>
    <message>
        <source>Dig the deeper column first: more cards lie under {card:the} than under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Scava prima nella colonna più profonda: ci sono più carte sotto {card:the} che sotto {other:the}.</translation>
    </message>
    <message>
        <source>No other card needs the place on {other:the}, so it is free to use.</source>
        <translation>Nessun’altra carta ha bisogno del posto {other:su}, quindi puoi usarlo liberamente.</translation>
    </message>
    <message>
        <source>There is an empty column for every king that needs one, so use one.</source>
        <translation>C’è una colonna vuota per ogni re che ne ha bisogno, quindi usane una.</translation>
    </message>
    <message>
        <source>Turning up a card is worth more than keeping the place on {other:the}.</source>
        <translation>Scoprire una carta vale più che tenere il posto {other:su}.</translation>
    </message>
    <message>
        <source>An empty column is well spent on a king that turns up a card.</source>
        <translation>Una colonna vuota è ben spesa per un re che scopre una carta.</translation>
    </message>
    <message>
        <source>Going home turns up a card without using a place in the columns.</source>
        <translation>Farla salire scopre una carta senza occupare un posto nelle colonne.</translation>
    </message>
    <message>
        <source>This is the last pass, so take {card:the} before a draw buries it.</source>
        <translation>È l’ultimo giro, quindi prendi {card:the} prima che finisca sotto una pescata.</translation>
    </message>
    <message>
        <source>Passes are limited, so take {card:the} while it is on top.</source>
        <translation>I giri sono limitati, quindi prendi {card:the} finché è in cima.</translation>
    </message>
    <message>
        <source>Each card that goes home pays, even if the round is lost.</source>
        <translation>Ogni carta che sale rende, anche se la partita è persa.</translation>
    </message>
    <message>
        <source>See what the stock holds first: it will come round again.</source>
        <translation>Guarda prima cosa c’è nel mazzo: tanto ripasserà.</translation>
    </message>
    <message>
        <source>The stock still holds cards that have not been seen.</source>
        <translation>Nel mazzo ci sono ancora carte non viste.</translation>
    </message>
    <message>
        <source>Watch for a way to move {card:the}: no column has more cards face down.</source>
        <translation>Cerca l’occasione di spostare {card:the}: nessuna colonna ha più carte coperte della sua.</translation>
    </message>
    <message>
        <source>{card:The} would take the only place for {other:the}.</source>
        <translation>{card:The} occuperebbe l’unico posto per {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would use up the place on {other:the}, which a hidden card may need.</source>
        <translation>{card:The} occuperebbe il posto {other:su}, che potrebbe servire a una carta nascosta.</translation>
    </message>
    <message>
        <source>Moving {card:the} would dig a shallower column than the one under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Spostando {card:the} scaveresti in una colonna meno profonda di quella sotto {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which {other:the} needs.</source>
        <translation>{card:The} occuperebbe l’unica colonna vuota, di cui ha bisogno {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, but {other:the} needs the other colour.</source>
        <extracomment>{card} is a king, and {other} a queen that needs a king of the other colour.</extracomment>
        <translation>{card:The} occuperebbe l’unica colonna vuota, ma {other:the} ha bisogno di un re dell’altro colore.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which another king may need more.</source>
        <translation>{card:The} occuperebbe l’unica colonna vuota, che potrebbe servire di più a un altro re.</translation>
    </message>
    <message>
        <source>Moving {card:the} would empty a column with no king ready to fill it.</source>
        <translation>Spostando {card:the} svuoteresti una colonna senza un re pronto a occuparla.</translation>
    </message>
    <message>
        <source>Building {card:the} serves no plan yet: no column is waiting to move onto it.</source>
        <translation>Impilare {card:the} non serve ancora a nessun piano: nessuna colonna aspetta di spostarsi lì sopra.</translation>
    </message>
    <message>
        <source>{card:The} would cover {other:the}, which can soon go home.</source>
        <translation>{card:The} coprirebbe {other:the}, che presto può salire.</translation>
    </message>
    <message>
        <source>{card:The} would go home while {other:the} may still need to lie on it.</source>
        <translation>{card:The} salirebbe quando può ancora servire per metterci sopra {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would go home while a hidden card may still need to lie on it.</source>
        <translation>{card:The} salirebbe quando può ancora servire per metterci sopra una carta nascosta.</translation>
    </message>
    <message>
        <source>{card:The} is not yet safe at home: a card that could lie on it is still in play.</source>
        <translation>{card:The} non può ancora salire senza rischi: è ancora in gioco una carta che potrebbe starci sopra.</translation>
    </message>
    <message>
        <source>Going home, {card:the} would bury {other:the}, which has to come back down.</source>
        <translation>Salendo, {card:the} coprirebbe {other:the}, che deve tornare giù.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}.</source>
        <translation>Prendendo {card:the} il mazzo slitterebbe, e pescando non raggiungeresti più {other:the}.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that {other:the} is not there when needed.</source>
        <translation>Prendendo {card:the} il mazzo slitterebbe, e {other:the} non ci sarebbe al momento del bisogno.</translation>
    </message>
    <message>
        <source>Taking {card:the} now would change which stock cards come up, so it is better left.</source>
        <translation>Prendere ora {card:the} cambierebbe le carte che escono dal mazzo, quindi è meglio non farlo.</translation>
    </message>
    <message>
        <source>A draw would bury {card:the}, and drawing alone would never bring it back.</source>
        <translation>Una pescata coprirebbe {card:the}, che con le sole pescate non tornerebbe mai più.</translation>
    </message>
    <message>
        <source>Drawing past {card:the} means waiting for another pass, and passes are limited.</source>
        <translation>Pescare lasciando passare {card:the} significa aspettare un altro giro, e i giri sono limitati.</translation>
    </message>
    <message>
        <source>See the whole stock before you take {card:the}, since that shifts the next pass.</source>
        <translation>Guarda tutto il mazzo prima di prendere {card:the}, perché così il prossimo giro slitta.</translation>
    </message>
    <message>
        <source>{card:The} comes up again in the next pass, so see the whole stock first.</source>
        <translation>{card:The} esce di nuovo al prossimo giro, quindi guarda prima tutto il mazzo.</translation>
    </message>
    <message>
        <source>That move will still be open once you have seen the whole stock, so look first.</source>
        <translation>Quella mossa sarà ancora possibile quando avrai visto tutto il mazzo, quindi prima guarda.</translation>
    </message>
    <message>
        <source>Moving {card:the} can wait, so see what another move turns up first.</source>
        <translation>Per spostare {card:the} c’è tempo, quindi guarda prima che cosa scopre un’altra mossa.</translation>
    </message>
    <message>
        <source>The order matters: play {other:the} before {card:the}.</source>
        <translation>L’ordine conta: gioca prima {other:the} e poi {card:the}.</translation>
    </message>
    <message>
        <source>Turn up a card before a draw buries {card:the}, which may then have a use.</source>
        <translation>Scopri una carta prima che una pescata copra {card:the}, che a quel punto potrebbe servire.</translation>
    </message>
    <message>
        <source>Moving {card:the} would turn up no card, so leave it until there is a reason.</source>
        <translation>Spostando {card:the} non scopriresti nessuna carta, quindi aspetta di averne motivo.</translation>
    </message>
    <message>
        <source>Moving {card:the} is about as good.</source>
        <translation>Spostare {card:the} va più o meno altrettanto bene.</translation>
    </message>
    <message>
        <source>The moves are close.</source>
        <translation>Le mosse quasi si equivalgono.</translation>
    </message>
    <message>
        <source>The coach can’t put the reason into words.</source>
        <translation>Il coach non sa spiegare il motivo a parole.</translation>
    </message>
    <message>
        <source>Moving {card:the} turns up a card in column {column}.</source>
        <translation>Spostando {card:the} scopri una carta nella colonna {column}.</translation>
    </message>
</context>
</TS>
