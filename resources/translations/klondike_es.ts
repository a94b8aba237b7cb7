<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Klondike</source>
        <translation>Acerca de Klondike</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It makes no network connection.</source>
        <translation>Software libre con licencia MIT. No se conecta a ninguna red.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>El solucionador</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Hecho con</translation>
    </message>
    <message>
        <source>The game’s icon</source>
        <translation>El icono del juego</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Versión {number}</translation>
    </message>
    <message>
        <source>Klondike</source>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>Its method owes much to lonelybot, and to Solvitaire by Blake and Gent.</source>
        <translation>Su método debe mucho a lonelybot y a Solvitaire, de Blake y Gent.</translation>
    </message>
    <message>
        <source>It is compiled, and runs at full speed.</source>
        <translation>Está compilado y funciona a toda velocidad.</translation>
    </message>
    <message>
        <source>It is not compiled here, so it takes longer to answer.</source>
        <translation>Aquí no está compilado, así que tarda más en responder.</translation>
    </message>
    <message>
        <source>The full texts of the licences are in {folder}</source>
        <translation>Los textos completos de las licencias están en {folder}</translation>
    </message>
    <message>
        <source>The packages carry the full texts in their “licences” folder.</source>
        <translation>Los paquetes incluyen los textos completos en su carpeta «licences».</translation>
    </message>
    <message>
        <source>PSF licence</source>
        <translation>Licencia PSF</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Dominio público</translation>
    </message>
    <message>
        <source>GPL v2, with exception</source>
        <translation>GPL v2, con excepción</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Nuevo reparto</translation>
    </message>
    <message>
        <source>&amp;Daily deal…</source>
        <translation>Reparto del &amp;día…</translation>
    </message>
    <message>
        <source>&amp;Open deal…</source>
        <translation>&amp;Abrir reparto…</translation>
    </message>
    <message>
        <source>Open the deal on the &amp;clipboard</source>
        <translation>Abrir el reparto del p&amp;ortapapeles</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir juego</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>Es&amp;tadísticas…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>Turn cards from the stock</comment>
        <translation>R&amp;obar</translation>
    </message>
    <message>
        <source>&amp;Send safe cards home</source>
        <translation>&amp;Subir las cartas seguras</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <comment>Play every card home</comment>
        <translation>&amp;Terminar</translation>
    </message>
    <message>
        <source>Stoc&amp;k strip</source>
        <comment>A row of the stock’s cards</comment>
        <translation>Tira del &amp;mazo</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Auto move</source>
        <translation>Jugada &amp;auto</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>¿Aún puedo &amp;ganar?</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable move</source>
        <translation>&amp;Volver a la última jugada ganable</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>&amp;Enséñame cómo</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>A&amp;nálisis…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <comment>A verb: practise</comment>
        <translation>En&amp;trenar…</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jugarla igual</translation>
    </message>
    <message>
        <source>Turn the tutor off</source>
        <translation>Desactivar el tutor</translation>
    </message>
    <message>
        <source>Copy link to this &amp;deal</source>
        <translation>Copiar enlace a este &amp;reparto</translation>
    </message>
    <message>
        <source>Copy link to this &amp;position</source>
        <translation>Copiar enlace a esta &amp;posición</translation>
    </message>
    <message>
        <source>Copy &amp;table as text</source>
        <translation>Copiar la mesa como &amp;texto</translation>
    </message>
    <message>
        <source>Copy daily &amp;result</source>
        <translation>Copiar el resultado del &amp;día</translation>
    </message>
    <message>
        <source>Ro&amp;unds…</source>
        <translation>Part&amp;idas…</translation>
    </message>
    <message>
        <source>Show a &amp;winning move</source>
        <translation>&amp;Mostrar una jugada ganadora</translation>
    </message>
    <message>
        <source>&amp;Play a winning move</source>
        <translation>&amp;Hacer una jugada ganadora</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Copiar reto</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla co&amp;mpleta</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;About Klondike</source>
        <translation>&amp;Acerca de Klondike</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Resume &amp;play</source>
        <translation>Seguir la &amp;partida</translation>
    </message>
    <message>
        <source>&amp;Bring back my moves</source>
        <translation>Re&amp;cuperar mis jugadas</translation>
    </message>
    <message>
        <source>&amp;Bring back deal {0}</source>
        <translation>Re&amp;cuperar el reparto {0}</translation>
    </message>
    <message>
        <source>&amp;Bring back the replaced round</source>
        <translation>Re&amp;cuperar la partida sustituida</translation>
    </message>
    <message>
        <source>Back to &amp;my round</source>
        <translation>&amp;Volver a mi partida</translation>
    </message>
    <message>
        <source>Back to &amp;my practice</source>
        <translation>&amp;Volver a mi práctica</translation>
    </message>
    <message>
        <source>Bac&amp;k to deal {0}</source>
        <translation>&amp;Volver al reparto {0}</translation>
    </message>
</context>
<context>
    <name>Attempts</name>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Attempt {number}: {moves} in {time}</source>
        <translation>Intento {number}: {moves} en {time}</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Game bar</source>
        <translation>Barra de juego</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Moves made</source>
        <translation>Jugadas hechas</translation>
    </message>
    <message>
        <source>Luck of the cards</source>
        <translation>Suerte con las cartas</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>The stock strip is off.</source>
        <translation>La tira del mazo está oculta.</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily deal</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Días ganados</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <translation>Días ganados este mes</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A button: play this day’s deal</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Month complete!</source>
        <translation>¡Mes completo!</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>{won} de %n día ganado</numerusform>
            <numerusform>{won} de %n días ganados</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Victoria limpia</translation>
    </message>
</context>
<context>
    <name>Day</name>
    <message>
        <source>Won on the day</source>
        <translation>Ganado en su día</translation>
    </message>
    <message>
        <source>Won, but not for the streak</source>
        <translation>Ganado, pero fuera de la racha</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
</context>
<context>
    <name>DayPanel</name>
    <message>
        <source>&amp;Copy result</source>
        <translation>&amp;Copiar resultado</translation>
    </message>
    <message>
        <source>You won this deal on the day.</source>
        <translation>Ganaste este reparto en su día.</translation>
    </message>
    <message>
        <source>You won with Auto move, which doesn’t count for the streak.</source>
        <translation>Ganaste con Jugada auto, que no cuenta para la racha.</translation>
    </message>
    <message>
        <source>You won this deal later, which doesn’t count for the streak.</source>
        <translation>Ganaste este reparto más tarde, y eso no cuenta para la racha.</translation>
    </message>
    <message>
        <source>Your round is in progress, as you left it.</source>
        <translation>Tu partida sigue en curso, tal como la dejaste.</translation>
    </message>
    <message>
        <source>You can still win this deal, but past days don’t mend a streak.</source>
        <translation>Aún puedes ganar este reparto, pero los días pasados no reparan una racha.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to keep your streak going.</source>
        <translation>El reparto de hoy se puede ganar. Gánalo hoy para mantener tu racha.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to start a streak.</source>
        <translation>El reparto de hoy se puede ganar. Gánalo hoy para empezar una racha.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>As in golf: the moves in the solver’s win</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>Followed by a mark, such as Clean</comment>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copied the result, to paste into a chat.</source>
        <translation>Resultado copiado, listo para pegar en un chat.</translation>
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
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>One move back</comment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>One move on</comment>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Habits</source>
        <translation>Hábitos</translation>
    </message>
    <message>
        <source>The wins in 100 rounds that each has lately cost, and how often.</source>
        <translation>Cuántas victorias en 100 partidas te ha costado cada uno últimamente, y cuántas veces se ha dado.</translation>
    </message>
    <message>
        <source>What each has lately cost in a round, and how often.</source>
        <translation>Lo que ha costado cada uno por partida últimamente, y cuántas veces se ha dado.</translation>
    </message>
    <message>
        <source>Too few choices to tell yet.</source>
        <translation>Aún hay muy pocas decisiones para saberlo.</translation>
    </message>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost} (%Ln vez)</numerusform>
            <numerusform>{cost} (%Ln veces)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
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
        <translation>Juego: {variant}, {detail}</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Draw mode</source>
        <translation>Modo de robo</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>Classic, Three passes or Vegas</comment>
        <translation>Juego</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>That loses nothing. Which card would you play?</source>
        <translation>Así no se pierde nada. ¿Qué carta jugarías?</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <comment>The costly ones</comment>
        <translation>Ver las jugadas</translation>
    </message>
    <message>
        <source>Find them first</source>
        <comment>The better moves</comment>
        <translation>Buscar primero</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>The next costly move</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>The better move</comment>
        <translation>Enséñamela</translation>
    </message>
    <message>
        <source>Play it out</source>
        <comment>Show the better moves on the table</comment>
        <translation>Ver cómo sigue</translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message>
        <source>A habit to work on</source>
        <translation>Un hábito que corregir</translation>
    </message>
    <message>
        <source>No habit stands out.</source>
        <translation>No destaca ningún hábito.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>Se ha dado %Ln vez en {choices}.</numerusform>
            <numerusform>Se ha dado %Ln veces en {choices}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln decisión</numerusform>
            <numerusform>%Ln decisiones</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs you about {money} a round.</source>
        <translation>Te cuesta alrededor de {money} por partida.</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>Te cuesta alrededor de %Ln victoria cada 100 partidas.</numerusform>
            <numerusform>Te cuesta alrededor de %Ln victorias cada 100 partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History of rounds</source>
        <translation>Historial de partidas</translation>
    </message>
    <message>
        <source>Won deal {deal}</source>
        <translation>Reparto {deal} ganado</translation>
    </message>
    <message>
        <source>Lost deal {deal}</source>
        <translation>Reparto {deal} perdido</translation>
    </message>
    <message>
        <source>Abandoned deal {deal}</source>
        <translation>Reparto {deal} abandonado</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>A tag on a round of the daily deal</comment>
        <translation>Del día</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n intento</numerusform>
            <numerusform>%n intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Klondike is already running with the data in {0}, but does not answer. Close it and try again.</source>
        <translation>Klondike ya está abierto con los datos de {0}, pero no responde. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Klondike is already running, and cannot be reached: {0}</source>
        <translation>Klondike ya está abierto y no se puede contactar con él: {0}</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>The language will change when you close Settings.</source>
        <translation>El idioma cambiará al cerrar los ajustes.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <comment>A choice of language</comment>
        <translation>El del sistema</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>The lesson</source>
        <translation>La lección</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>Lección {number} de {total}</translation>
    </message>
    <message>
        <source>Play the example</source>
        <translation>Ver el ejemplo</translation>
    </message>
    <message>
        <source>Try its puzzles</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Extra wins in 100 rounds, measured on a model pupil and not on people.</source>
        <translation>Victorias de más cada 100 partidas, medidas con un alumno simulado y no con personas.</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>Lo que aporta</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Lo que cuesta</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>El ejemplo</translation>
    </message>
</context>
<context>
    <name>LinkedText</name>
    <message>
        <source>Link: {text}.</source>
        <translation>Enlace: {text}.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>New deals &amp;are</source>
        <comment>Opens a list: Any, Easy…</comment>
        <translation>T&amp;ipo de reparto</translation>
    </message>
    <message>
        <source>Choose a &amp;game</source>
        <translation>E&amp;legir juego</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <comment>Opens a list: ways to use the hidden cards</comment>
        <translation>&amp;Vistazo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <comment>A menu, and a noun</comment>
        <translation>J&amp;ugada</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entrenador</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Compartir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>Your saved games are in reach again.</source>
        <translation>Tus partidas guardadas vuelven a estar disponibles.</translation>
    </message>
    <message>
        <source>{file} is the file in use.</source>
        <translation>{file} es el archivo en uso.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Leyendo {file}…</translation>
    </message>
    <message>
        <source>Merging saved games: {share}</source>
        <translation>Combinando partidas guardadas: {share}</translation>
    </message>
    <message>
        <source>{file} is merged.</source>
        <translation>Se ha combinado {file}.</translation>
    </message>
    <message>
        <source>Another copy of your saved games came, and is merged with this one.</source>
        <translation>Ha llegado otra copia de tus partidas guardadas y se ha combinado con esta.</translation>
    </message>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>Se ha añadido %Ln resultado.</numerusform>
            <numerusform>Se han añadido %Ln resultados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>Incluía %Ln partida sin terminar.</numerusform>
            <numerusform>Incluía %Ln partidas sin terminar.</numerusform>
        </translation>
    </message>
    <message>
        <source>It held nothing new.</source>
        <translation>No había nada nuevo.</translation>
    </message>
    <message>
        <source>Could not merge {file}: {reason}</source>
        <translation>No se ha podido combinar {file}: {reason}</translation>
    </message>
    <message>
        <source>{file} is from a newer Klondike, so it was not merged.</source>
        <translation>{file} es de un Klondike más reciente, así que no se ha combinado.</translation>
    </message>
    <message>
        <source>{file} is not a Klondike data file, so it was not merged.</source>
        <translation>{file} no es un archivo de datos de Klondike, así que no se ha combinado.</translation>
    </message>
    <message>
        <source>{file} is damaged, so it was not merged.</source>
        <translation>{file} está dañado, así que no se ha combinado.</translation>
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
        <translation>Todos los días están ganados</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <comment>The calendar’s title</comment>
        <translation>{month} de {year}</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Winnable again.</source>
        <translation>Vuelve a ser ganable.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Enséñame cómo</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nuevo reparto</translation>
    </message>
    <message>
        <source>Peek</source>
        <comment>A button: look at the hidden cards</comment>
        <translation>Vistazo</translation>
    </message>
    <message>
        <source>Nothing more can be gained in this round.</source>
        <translation>Ya no se puede sacar nada más de esta partida.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>La partida continúa.</translation>
    </message>
    <message>
        <source>Drag a card, or click it to play it.</source>
        <translation>Arrastra una carta o haz clic en ella para jugarla.</translation>
    </message>
    <message>
        <source>You have had help, so this round sets no record.</source>
        <translation>Has tenido ayuda, así que esta partida no marca récords.</translation>
    </message>
    <message>
        <source>Showing a way to win, on a practice copy.</source>
        <translation>Una forma de ganar, en una copia de práctica.</translation>
    </message>
    <message>
        <source>Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.</source>
        <translation>Las flechas mueven, Intro juega, D roba y L lee la mesa. El resto está en F1.</translation>
    </message>
    <message>
        <source>The coach has played: a win counts, but not for records or the daily streak. Undo at once to take that back.</source>
        <translation>Ha jugado el entrenador: la victoria cuenta, pero no para los récords ni la racha diaria. Deshaz ahora mismo para evitarlo.</translation>
    </message>
    <message>
        <source>Back to the last winnable move</source>
        <translation>Volver a la última jugada ganable</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The demonstration has stopped.</source>
        <translation>La demostración se ha detenido.</translation>
    </message>
    <message>
        <source>This round is practice, so it stays out of your statistics.</source>
        <translation>Esta partida es una práctica, así que no cuenta en tus estadísticas.</translation>
    </message>
    <message>
        <source>This is no dead end: there is still a way on.</source>
        <translation>No es un bloqueo: aún se puede avanzar.</translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message>
        <source>Open deal</source>
        <translation>Abrir reparto</translation>
    </message>
    <message>
        <source>Deal number, link or table</source>
        <translation>Número de reparto, enlace o mesa</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>Mesa de ejemplo</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Type a number from 1 to 1,000,000, paste a link, or write down your own table.</source>
        <translation>Escribe un número del 1 al 1&#xa0;000&#xa0;000, pega un enlace o anota tu propia mesa.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) after {moves}, for practice.</source>
        <translation>Abre esta mesa ({game}) tras {moves}, como práctica.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) for practice.</source>
        <translation>Abre esta mesa ({game}) como práctica.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}) after {moves}, for practice.</source>
        <translation>Abre el reparto {deal} ({game}) tras {moves}, como práctica.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}), with {moves} and {time} to beat.</source>
        <translation>Abre el reparto {deal} ({game}). Hay que superar {moves} y {time}.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}).</source>
        <translation>Abre el reparto {deal} ({game}).</translation>
    </message>
    <message>
        <source>The stock is on pass {0}.</source>
        <translation>El mazo va por la vuelta {0}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>Se elegirá al azar %n carta desconocida.</numerusform>
            <numerusform>Se elegirán al azar %n cartas desconocidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>{button}: press {key}.</source>
        <translation>{button}: pulsa {key}.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The command that sends every card home</comment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Every card can go home.</source>
        <translation>Todas las cartas pueden subir.</translation>
    </message>
    <message>
        <source>Copy challenge</source>
        <translation>Copiar reto</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>The command</comment>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>This deal can be won from the start.</source>
        <translation>Este reparto se puede ganar desde el principio.</translation>
    </message>
    <message>
        <source>This round comes to {money}.</source>
        <translation>Resultado de esta partida: {money}.</translation>
    </message>
    <message>
        <source>No moves left that help</source>
        <translation>No quedan jugadas útiles</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nuevo reparto</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ReadingKeys</name>
    <message>
        <source>There is no message yet.</source>
        <translation>Aún no hay ningún mensaje.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Practice</source>
        <comment>A round outside the statistics</comment>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Tutor on</source>
        <comment>A mark in the bar: keep it short</comment>
        <translation>Con tutor</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under the round&apos;s clock</comment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Under a deal&apos;s number</comment>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>Under a date</comment>
        <translation>Del día</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The sum of all Vegas rounds</comment>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>Tiempo a batir</translation>
    </message>
    <message>
        <source>Moves to beat</source>
        <translation>Jugadas a batir</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>Under a sum of money</comment>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>Of winning, under a percentage</comment>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>Under Yes or No</comment>
        <translation>Ganable</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>El reparto de hoy te espera.</translation>
    </message>
    <message>
        <source>Today’s deal is in progress.</source>
        <translation>El reparto de hoy está en curso.</translation>
    </message>
    <message>
        <source>Today’s deal is won.</source>
        <translation>El reparto de hoy está ganado.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}: a mistake</source>
        <translation>Jugada {number}: un error</translation>
    </message>
    <message>
        <source>Move {number}: a blunder</source>
        <translation>Jugada {number}: un error grave</translation>
    </message>
    <message>
        <source>Move {number}: the losing move</source>
        <translation>Jugada {number}: la jugada perdedora</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>Queda %n jugada</numerusform>
            <numerusform>Quedan %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>El reparto</translation>
    </message>
    <message>
        <source>After move {number} of {total}</source>
        <translation>Tras la jugada {number} de {total}</translation>
    </message>
    <message>
        <source>A peek at the hidden cards</source>
        <translation>Un vistazo a las cartas ocultas</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>Busca una jugada mejor y hazla en la mesa.</translation>
    </message>
    <message>
        <source>Find a way on, and play it on the table.</source>
        <translation>Busca cómo avanzar y haz la jugada en la mesa.</translation>
    </message>
    <message>
        <source>That is about as good as the coach’s move.</source>
        <translation>Es más o menos tan buena como la jugada del entrenador.</translation>
    </message>
    <message>
        <source>That is the coach’s move.</source>
        <translation>Esa es la jugada del entrenador.</translation>
    </message>
    <message>
        <source>Right!</source>
        <comment>The player has found a good move</comment>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Hay una jugada mejor</translation>
    </message>
    <message>
        <source>That is the move that you played.</source>
        <translation>Esa es la jugada que hiciste.</translation>
    </message>
    <message>
        <source>It costs {amount}.</source>
        <translation>Cuesta {amount}.</translation>
    </message>
    <message>
        <source>There was a way on</source>
        <translation>Se podía avanzar</translation>
    </message>
    <message>
        <source>Move {number}: a costly move</source>
        <translation>Jugada {number}: una jugada costosa</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>Intento {number}</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Of a move: taken back</comment>
        <translation>Deshecha</translation>
    </message>
    <message>
        <source>Your move in the round</source>
        <translation>Tu jugada en la partida</translation>
    </message>
    <message>
        <source>Stopping here</source>
        <translation>Parar aquí</translation>
    </message>
    <message>
        <source>You stopped here.</source>
        <translation>Paraste aquí.</translation>
    </message>
    <message>
        <source>You moved {move}.</source>
        <translation>Moviste {move}.</translation>
    </message>
    <message>
        <source>You drew from the stock.</source>
        <translation>Robaste del mazo.</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>Volteaste el descarte.</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Parar aquí</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Robar del mazo</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>Voltear el descarte</translation>
    </message>
    <message>
        <source>Draw on, then move {move}</source>
        <translation>Seguir robando y luego mover {move}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <comment>An order: {move} is a card and its place</comment>
        <translation>Mover {move}</translation>
    </message>
    <message>
        <source>Expected money</source>
        <translation>Dinero esperado</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>%n punto de probabilidad</numerusform>
            <numerusform>%n puntos de probabilidad</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in {moves}</source>
        <translation>Ganada en {moves}</translation>
    </message>
    <message>
        <source>Lost after {moves}</source>
        <translation>Perdida tras {moves}</translation>
    </message>
    <message>
        <source>Abandoned after {moves}</source>
        <translation>Abandonada tras {moves}</translation>
    </message>
    <message>
        <source>{moves} so far</source>
        <translation>{moves} hasta ahora</translation>
    </message>
    <message>
        <source>The figures go by the cards that you could see.</source>
        <translation>Las cifras se basan en las cartas que podías ver.</translation>
    </message>
    <message>
        <source>In this round the habit cost {amount}, small slips included.</source>
        <translation>En esta partida, el hábito te costó {amount}, contando las pequeñas imprecisiones.</translation>
    </message>
    <message>
        <source>The habit that cost most</source>
        <translation>El hábito que más costó</translation>
    </message>
    <message>
        <source>Par, the solver’s shortest win, is {moves}.</source>
        <translation>El par, la victoria más corta del solucionador, es de {moves}.</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>La suerte influyó poco.</translation>
    </message>
    <message>
        <source>Luck was with you: the cards that turned up gave {amount}.</source>
        <translation>Tuviste buena suerte: las cartas que salieron te dieron {amount}.</translation>
    </message>
    <message>
        <source>Luck was against you: the cards that turned up took {amount}.</source>
        <translation>Tuviste mala suerte: las cartas que salieron te quitaron {amount}.</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review: {deal}, {game}</source>
        <translation>Análisis: {deal}, {game}</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Jugar desde aquí</translation>
    </message>
    <message>
        <source>Opens this table for practice.</source>
        <translation>Abre esta mesa como práctica.</translation>
    </message>
</context>
<context>
    <name>RoundsDialog</name>
    <message>
        <source>Rounds</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>&amp;Finalizar partida</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translation>No hay partidas en espera.</translation>
    </message>
    <message>
        <source>You can bring this round back until your next move.</source>
        <translation>Puedes recuperar esta partida hasta tu próxima jugada.</translation>
    </message>
    <message>
        <source>A round waits until you end it.</source>
        <translation>Una partida espera hasta que la finalices.</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Seguir</translation>
    </message>
    <message>
        <source>Ended: {round}.</source>
        <translation>Partida finalizada: {round}.</translation>
    </message>
</context>
<context>
    <name>SecondPress</name>
    <message>
        <source>Press the key again to go ahead.</source>
        <translation>Pulsa la tecla otra vez para continuar.</translation>
    </message>
    <message>
        <source>If the coach plays a move, a win won’t count for the daily streak or for records.</source>
        <translation>Si el entrenador hace una jugada, la victoria no contará para la racha diaria ni para los récords.</translation>
    </message>
    <message>
        <source>Being shown how is help, so this deal would set no record.</source>
        <translation>Que te enseñen cómo es una ayuda, así que este reparto no marcaría récords.</translation>
    </message>
    <message>
        <source>Asking if you can win is help, so this deal would set no record.</source>
        <translation>Preguntar si puedes ganar es una ayuda, así que este reparto no marcaría récords.</translation>
    </message>
    <message>
        <source>Going back to the last winnable move is help, so this deal would set no record.</source>
        <translation>Volver a la última jugada ganable es una ayuda, así que este reparto no marcaría récords.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>System</source>
        <comment>Light or dark, as the system is</comment>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>A heading: how the game looks</comment>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Reverso</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>Baraja de cuatro colores</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Stock and foundations at the sides</source>
        <translation>Mazo y bases a los lados</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Disposición para zurdos</translation>
    </message>
    <message>
        <source>Plays it</source>
        <translation>La juega</translation>
    </message>
    <message>
        <source>Selects it</source>
        <translation>La selecciona</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>No animation</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A heading over some settings</comment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>A click on a card</source>
        <translation>Un clic en una carta</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Send safe cards home automatically</source>
        <translation>Subir automáticamente las cartas seguras</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Either of these two helps every round, so no win sets a record.</source>
        <translation>Estas dos opciones cuentan como ayuda en todas las partidas, así que ninguna victoria marca récords.</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>Mostrar siempre</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>El reloj</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>La puntuación</translation>
    </message>
    <message>
        <source>The money, in Vegas</source>
        <translation>El dinero, en Vegas</translation>
    </message>
    <message>
        <source>Whether I can still win</source>
        <translation>Si aún puedo ganar</translation>
    </message>
    <message>
        <source>My chance of winning</source>
        <translation>Mi probabilidad de ganar</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>No hay texto en el portapapeles.</translation>
    </message>
    <message>
        <source>Copied the link to this deal.</source>
        <translation>Enlace a este reparto copiado.</translation>
    </message>
    <message>
        <source>A link holds up to 10,000 moves, and this round has more.</source>
        <translation>En un enlace caben hasta 10&#xa0;000 jugadas, y esta partida tiene más.</translation>
    </message>
    <message>
        <source>Copied the link to this position.</source>
        <translation>Enlace a esta posición copiado.</translation>
    </message>
    <message>
        <source>Copied this table as text, hidden cards and all.</source>
        <translation>Mesa copiada como texto, incluidas las cartas ocultas.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Reto copiado, listo para enviar a un amigo.</translation>
    </message>
    <message>
        <source>Copied your result to paste to a friend.</source>
        <translation>Resultado copiado, listo para enviar a un amigo.</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Notes on the round</source>
        <translation>Notas sobre la partida</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>Evaluación de las jugadas</translation>
    </message>
    <message>
        <source>Judging the moves…</source>
        <translation>Evaluando las jugadas…</translation>
    </message>
    <message>
        <source>&amp;Judge the moves</source>
        <translation>&amp;Evaluar las jugadas</translation>
    </message>
    <message>
        <source>That counts as help: from then on, no win of this deal sets a record.</source>
        <translation>Cuenta como ayuda: a partir de ahí, ninguna victoria en este reparto marcará récords.</translation>
    </message>
    <message>
        <source>There were too few choices to judge your play.</source>
        <translation>Hubo muy pocas decisiones para evaluar tu juego.</translation>
    </message>
    <message>
        <source>No move was a mistake, and there is still a way on.</source>
        <translation>Ninguna jugada fue un error, y aún se puede avanzar.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>No has cometido errores.</translation>
    </message>
    <message>
        <source>No one move was a mistake, but small slips added up.</source>
        <translation>Ninguna jugada fue un error, pero se acumularon pequeñas imprecisiones.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>No se ha podido completar el análisis.</translation>
    </message>
</context>
<context>
    <name>SittingDialog</name>
    <message>
        <source>The puzzle</source>
        <translation>El ejercicio</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <comment>The puzzle’s answer</comment>
        <translation>&amp;Ver solución</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>Ejercicio {number} de {total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The puzzles</comment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Ver cómo sigue</translation>
    </message>
    <message>
        <source>This puzzle could not be marked.</source>
        <translation>No se ha podido corregir este ejercicio.</translation>
    </message>
</context>
<context>
    <name>SkillChart</name>
    <message>
        <source>Chart of skill over time: {first} on {day}, and {last} now</source>
        <translation>Gráfico de la evolución de la habilidad: {first} el {day} y {last} ahora</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Between {low} and {high}, where the coach is 100.</source>
        <translation>Entre {low} y {high}; el entrenador tiene 100.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>Según %Ln decisión en {rounds}.</numerusform>
            <numerusform>Según %Ln decisiones en {rounds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>%Ln partida reciente</numerusform>
            <numerusform>%Ln partidas recientes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>Analizando %Ln partida más…</numerusform>
            <numerusform>Analizando %Ln partidas más…</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few choices to tell yet: {count} of the {least} that it takes.</source>
        <translation>Aún hay muy pocas decisiones para saberlo: {count} de las {least} necesarias.</translation>
    </message>
    <message>
        <source>Each round is compared with the coach’s play when it ends. Moves that you had help with don’t count, nor do rounds from earlier releases.</source>
        <translation>Al terminar, cada partida se compara con el juego del entrenador. No cuentan las jugadas en las que tuviste ayuda ni las partidas de versiones anteriores.</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>No round of this game has ended yet. Each one will be listed here.</source>
        <translation>Aún no ha terminado ninguna partida de este juego. Todas aparecerán aquí.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Exportar CSV…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Restablecer…</translation>
    </message>
    <message>
        <source>&amp;Undo reset</source>
        <translation>&amp;Deshacer restablecimiento</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>A verb: judge a round’s moves</comment>
        <translation>&amp;Analizar</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <comment>Replay a round’s moves</comment>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Play this deal again</source>
        <translation>&amp;Jugar otra vez este reparto</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Copiar reto</translation>
    </message>
    <message>
        <source>Judges each move. That counts as help with this deal.</source>
        <translation>Evalúa cada jugada. Cuenta como ayuda en este reparto.</translation>
    </message>
    <message>
        <source>Merges another data file, or a backup, into this one.</source>
        <translation>Combina otro archivo de datos, o una copia de seguridad, con este.</translation>
    </message>
    <message>
        <source>Steps through the moves, with no judgements.</source>
        <translation>Recorre las jugadas, sin evaluarlas.</translation>
    </message>
    <message>
        <source>The moves of this round are damaged, so it can’t be shown.</source>
        <translation>Las jugadas de esta partida están dañadas y no se puede mostrar.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Reto copiado, listo para enviar a un amigo.</translation>
    </message>
    <message>
        <source>CSV files with semicolons (*.csv)</source>
        <extracomment>What Excel expects where the decimal mark is a comma.</extracomment>
        <translation>Archivos CSV con punto y coma (*.csv)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Klondike data files (*.sqlite)</source>
        <translation>Archivos de datos de Klondike (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>Se ha exportado %n partida a {file}</numerusform>
            <numerusform>Se han exportado %n partidas a {file}</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write {file}: {reason}</source>
        <translation>No se ha podido escribir {file}: {reason}</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its daily calendar.</source>
        <translation>Se borrarán sus cifras, su historial y su calendario.</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its bank.</source>
        <translation>Se borrarán sus cifras, su historial y su saldo.</translation>
    </message>
    <message>
        <source>This clears its figures and its history.</source>
        <translation>Se borrarán sus cifras y su historial.</translation>
    </message>
    <message>
        <source>You can undo that, and unfinished rounds stay as they are.</source>
        <translation>Puedes deshacerlo, y las partidas sin terminar no cambian.</translation>
    </message>
    <message>
        <source>The reset was not undone: {reason}</source>
        <translation>No se ha deshecho el restablecimiento: {reason}</translation>
    </message>
    <message>
        <source>The reset is undone.</source>
        <translation>Se ha deshecho el restablecimiento.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{game}”?</source>
        <translation>¿Restablecer las estadísticas de «{game}»?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Nothing was reset: {reason}</source>
        <translation>No se ha restablecido nada: {reason}</translation>
    </message>
    <message>
        <source>The statistics of this game are reset.</source>
        <translation>Se han restablecido las estadísticas de este juego.</translation>
    </message>
</context>
<context>
    <name>StockStrip</name>
    <message>
        <source>The stock cards that you have seen. Drawing reaches the lit ones.</source>
        <translation>Las cartas del mazo que has visto. Robando llegas a las iluminadas.</translation>
    </message>
    <message>
        <source>no card that you have seen</source>
        <comment>What drawing reaches</comment>
        <translation>ninguna carta que hayas visto</translation>
    </message>
    <message>
        <source>Stock strip. Drawing reaches: {cards}.</source>
        <translation>Tira del mazo. Al alcance robando: {cards}.</translation>
    </message>
    <message>
        <source>Once {card:the} is taken: {cards}.</source>
        <translation>Tras tomar {card:the}: {cards}.</translation>
    </message>
    <message>
        <source>In order: {cards}.</source>
        <translation>En orden: {cards}.</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Costly moves</source>
        <translation>Jugadas costosas</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Jugada {number}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>It cost {amount}.</source>
        <translation>Costó {amount}.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Win rate</source>
        <translation>Tasa de victorias</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>How many rounds</comment>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>Personal bests</comment>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The play money won or lost</comment>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Mejor puntuación</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>How many rounds</comment>
        <translation>Iniciadas</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Victorias limpias</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>How many rounds</comment>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>First try</source>
        <comment>The share of rounds won at the first try</comment>
        <translation>A la primera</translation>
    </message>
    <message>
        <source>Won with no help, Restart or Undo, the first time that you played the deal.</source>
        <translation>Ganadas sin ayuda, Reiniciar ni Deshacer, la primera vez que jugaste el reparto.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>How many rounds</comment>
        <translation>Abandonadas</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>How many rounds</comment>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Mínimo de jugadas</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Media por victoria</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Tiempo total</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Por dificultad</translation>
    </message>
    <message>
        <source>Only deals that name their difficulty count here.</source>
        <translation>Aquí solo cuentan los repartos que indican su dificultad.</translation>
    </message>
    <message>
        <source>{rate}, {won} of {rounds}</source>
        <comment>Rounds won, of those ended</comment>
        <translation>{rate}, {won} de {rounds}</translation>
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
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Celosía</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Olas</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The player’s own picture</comment>
        <translation>La tuya</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Elegir imagen…</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Picture of the table</source>
        <translation>Imagen de la mesa</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Mesa de juego</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>New record</source>
        <translation>Nuevo récord</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>Vuelta {number} de {passes}</translation>
    </message>
    <message>
        <source>You have met this table before, in other suits and columns.</source>
        <translation>Ya has visto esta mesa, con otros palos y columnas.</translation>
    </message>
    <message>
        <source>This is from your own round of deal {number}.</source>
        <translation>Este ejercicio sale de tu partida del reparto {number}.</translation>
    </message>
    <message>
        <source>Play on until a new card would show. Drawing may be the best move.</source>
        <translation>Juega hasta que vaya a aparecer una carta nueva. Robar puede ser lo mejor.</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>¿Qué jugarías?</translation>
    </message>
    <message>
        <source>Those moves go round in circles.</source>
        <translation>Esas jugadas dan vueltas en círculo.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>The tempting move</source>
        <translation>La jugada tentadora</translation>
    </message>
    <message>
        <source>Right at the first try: {solved} of {total}.</source>
        <translation>Aciertos a la primera: {solved} de {total}.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>%n ejercicio volverá dentro de un día.</numerusform>
            <numerusform>%n ejercicios volverán dentro de un día.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep in mind</source>
        <translation>Para recordar</translation>
    </message>
    <message>
        <source>That was the last puzzle</source>
        <translation>Era el último ejercicio</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train</source>
        <comment>A verb: practise</comment>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>&amp;Solve five puzzles</source>
        <translation>&amp;Hacer cinco ejercicios</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>One habit each. Those that win most rounds come first.</source>
        <translation>Un hábito por lección. Primero van las que hacen ganar más partidas.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Your habit to work on</source>
        <translation>El hábito que debes corregir</translation>
    </message>
    <message>
        <source>A new deal, with help, while your round waits. The tutor holds a costly move, says why, and lets you take it back.</source>
        <translation>Un reparto nuevo, con ayuda, mientras tu partida espera. El tutor retiene una jugada costosa, explica por qué y te deja retirarla.</translation>
    </message>
    <message>
        <source>&amp;Play with the tutor</source>
        <translation>&amp;Jugar con el tutor</translation>
    </message>
    <message>
        <source>The tutor</source>
        <translation>El tutor</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>%n ejercicio saldrá de tus propias partidas.</numerusform>
            <numerusform>%n ejercicios saldrán de tus propias partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>%n ejercicio volverá para otro intento.</numerusform>
            <numerusform>%n ejercicios volverán para otro intento.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move where a worse one tempts.</source>
        <translation>Encuentra la mejor jugada cuando te tienta otra peor.</translation>
    </message>
    <message>
        <source>Seeing one of your own counts as a review of its deal.</source>
        <translation>Ver un ejercicio de una partida tuya cuenta como analizar ese reparto.</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles too, once their rounds have ended.</source>
        <translation>Tus propios errores también se convierten en ejercicios, una vez terminada la partida.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the deal</source>
        <translation>Ir al principio</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>Reproducir las jugadas</translation>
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
        <translation>Retirarla</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>¿Seguro?</translation>
    </message>
    <message>
        <source>Moving {move} would cost about {amount}.</source>
        <translation>Mover {move} costaría alrededor de {amount}.</translation>
    </message>
    <message>
        <source>Drawing would cost about {amount}.</source>
        <translation>Robar costaría alrededor de {amount}.</translation>
    </message>
    <message>
        <source>Turning the waste over would cost about {amount}.</source>
        <translation>Voltear el descarte costaría alrededor de {amount}.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Jugada retirada.</translation>
    </message>
    <message>
        <source>The tutor is off.</source>
        <translation>El tutor está desactivado.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Something went wrong inside Klondike. Your round is saved.</source>
        <translation>Se ha producido un error interno en Klondike. Tu partida está guardada.</translation>
    </message>
    <message>
        <source>Something went wrong inside Klondike.</source>
        <translation>Se ha producido un error interno en Klondike.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Los detalles están en {path}</translation>
    </message>
    <message>
        <source>Saving works again, and has caught up</source>
        <translation>Ya se puede guardar de nuevo, y todo está al día</translation>
    </message>
    <message>
        <source>Not saving: {path} is from a newer Klondike.</source>
        <translation>No se está guardando: {path} es de un Klondike más reciente.</translation>
    </message>
    <message>
        <source>Not saving for now: {path} can’t be written to.</source>
        <translation>Por ahora no se guarda: no se puede escribir en {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: the disk is full.</source>
        <translation>Por ahora no se guarda: el disco está lleno.</translation>
    </message>
    <message>
        <source>Not saving for now: another program has locked {path}.</source>
        <translation>Por ahora no se guarda: otro programa ha bloqueado {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: {detail} ({path}).</source>
        <translation>Por ahora no se guarda: {detail} ({path}).</translation>
    </message>
    <message>
        <source>You can play on, but quitting now would lose those moves.</source>
        <translation>Puedes seguir jugando, pero si sales ahora perderás esas jugadas.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, so the latest backup is in use.</source>
        <translation>Tus partidas guardadas habían desaparecido, así que se usa la última copia de seguridad.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, and there was no good backup.</source>
        <translation>Tus partidas guardadas habían desaparecido, y no había ninguna copia de seguridad válida.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the latest backup is in use and the damaged file is kept as {path}</source>
        <translation>Tus partidas guardadas estaban dañadas, así que se usa la última copia de seguridad y el archivo dañado se conserva como {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no good backup, so they start afresh and the damaged file is kept as {path}</source>
        <translation>Tus partidas guardadas estaban dañadas y no había copia de seguridad válida, así que se empieza de cero y el archivo dañado se conserva como {path}</translation>
    </message>
    <message>
        <source>One saved round could not be read, and is set aside in {path}</source>
        <translation>No se ha podido leer una partida guardada, y se ha apartado en {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been mended. The damaged file is kept as {path}</source>
        <translation>Tus partidas guardadas estaban dañadas y se han reparado. El archivo dañado se conserva como {path}</translation>
    </message>
    <message>
        <source>The setting “{name}” could not be read, and is back to its default.</source>
        <translation>No se ha podido leer el ajuste «{name}», y ha vuelto a su valor predeterminado.</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message>
        <source>Move {move}.</source>
        <translation>Mueve {move}.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Roba del mazo.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Voltea el descarte.</translation>
    </message>
    <message>
        <source>Peeking at the hidden cards. {advice}</source>
        <translation>Un vistazo a las cartas ocultas. {advice}</translation>
    </message>
    <message>
        <source>Next best. {advice}</source>
        <translation>Siguiente opción. {advice}</translation>
    </message>
    <message>
        <source>The cards that you have seen show that this round can’t be won.</source>
        <translation>Las cartas que has visto demuestran que esta partida no se puede ganar.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Se ha movido {move}.</translation>
    </message>
    <message>
        <source>Drew from the stock.</source>
        <translation>Se ha robado del mazo.</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Se ha volteado el descarte.</translation>
    </message>
    <message>
        <source>Yes: this round can still be won.</source>
        <translation>Sí: esta partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>No: this round can no longer be won.</source>
        <translation>No: esta partida ya no se puede ganar.</translation>
    </message>
    <message>
        <source>The solver could not tell if this round can be won.</source>
        <translation>El solucionador no ha podido saber si esta partida se puede ganar.</translation>
    </message>
    <message>
        <source>This deal could never be won. No move of yours lost it.</source>
        <translation>Este reparto era imposible desde el principio. Ninguna jugada tuya tiene la culpa.</translation>
    </message>
    <message>
        <source>The coach’s files are missing or damaged, so it can give no hints or reviews. Installing the game again will mend that.</source>
        <translation>Los archivos del entrenador faltan o están dañados, así que no puede dar pistas ni hacer análisis. Se arregla instalando el juego de nuevo.</translation>
    </message>
    <message>
        <source>Move {number}, or a later one, lost the round.</source>
        <translation>La partida se perdió en la jugada {number} o más tarde.</translation>
    </message>
    <message>
        <source>Move {number} lost the round: {move}.</source>
        <translation>La partida se perdió en la jugada {number}: {move}.</translation>
    </message>
    <message>
        <source>Move {number}, a draw, lost the round.</source>
        <translation>La partida se perdió en la jugada {number}, al robar.</translation>
    </message>
    <message>
        <source>Bad luck: you could not have known.</source>
        <translation>Mala suerte: no podías saberlo.</translation>
    </message>
    <message>
        <source>To keep the win, draw.</source>
        <translation>Para conservar la victoria, roba.</translation>
    </message>
    <message>
        <source>To keep the win, draw on and then move {move}.</source>
        <translation>Para conservar la victoria, sigue robando y luego mueve {move}.</translation>
    </message>
    <message>
        <source>To keep the win, move {move}.</source>
        <translation>Para conservar la victoria, mueve {move}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>tréboles</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>diamantes</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>corazones</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>picas</translation>
    </message>
    <message>
        <source>ace of {suit}|the: the ace of {suit}</source>
        <extracomment>The plain name, then labelled forms. A sentence asks for one as {card:the}, or with a capital as {card:The}. Add whichever your language needs, such as &quot;acc&quot;.</extracomment>
        <translation>as de {suit}|the: el as de {suit}</translation>
    </message>
    <message>
        <source>2 of {suit}|the: the 2 of {suit}</source>
        <translation>2 de {suit}|the: el 2 de {suit}</translation>
    </message>
    <message>
        <source>3 of {suit}|the: the 3 of {suit}</source>
        <translation>3 de {suit}|the: el 3 de {suit}</translation>
    </message>
    <message>
        <source>4 of {suit}|the: the 4 of {suit}</source>
        <translation>4 de {suit}|the: el 4 de {suit}</translation>
    </message>
    <message>
        <source>5 of {suit}|the: the 5 of {suit}</source>
        <translation>5 de {suit}|the: el 5 de {suit}</translation>
    </message>
    <message>
        <source>6 of {suit}|the: the 6 of {suit}</source>
        <translation>6 de {suit}|the: el 6 de {suit}</translation>
    </message>
    <message>
        <source>7 of {suit}|the: the 7 of {suit}</source>
        <translation>7 de {suit}|the: el 7 de {suit}</translation>
    </message>
    <message>
        <source>8 of {suit}|the: the 8 of {suit}</source>
        <translation>8 de {suit}|the: el 8 de {suit}</translation>
    </message>
    <message>
        <source>9 of {suit}|the: the 9 of {suit}</source>
        <translation>9 de {suit}|the: el 9 de {suit}</translation>
    </message>
    <message>
        <source>10 of {suit}|the: the 10 of {suit}</source>
        <translation>10 de {suit}|the: el 10 de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}|the: the jack of {suit}</source>
        <translation>jota de {suit}|the: la jota de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}|the: the queen of {suit}</source>
        <translation>reina de {suit}|the: la reina de {suit}</translation>
    </message>
    <message>
        <source>king of {suit}|the: the king of {suit}</source>
        <translation>rey de {suit}|the: el rey de {suit}</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>none</source>
        <translation>sin datos</translation>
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
        <translation>Mover antes de mirar</translation>
    </message>
    <message>
        <source>Look through the stock before you choose: it comes round again.</source>
        <translation>Recorre el mazo antes de elegir: volverá a pasar.</translation>
    </message>
    <message>
        <source>Building with no plan</source>
        <translation>Colocar sin un plan</translation>
    </message>
    <message>
        <source>While you have a plan, take only the waste cards that it needs.</source>
        <translation>Mientras tengas un plan, toma del descarte solo las cartas que necesite.</translation>
    </message>
    <message>
        <source>Shifting the stock</source>
        <translation>Desplazar el mazo</translation>
    </message>
    <message>
        <source>Before you take or leave a card, see which will come up after it.</source>
        <translation>Antes de tomar o dejar una carta, mira cuáles saldrán después.</translation>
    </message>
    <message>
        <source>The wrong card for a place</source>
        <translation>Dar el sitio a la carta errónea</translation>
    </message>
    <message>
        <source>When two cards want one place, give it to the one that frees more.</source>
        <translation>Si dos cartas quieren el mismo sitio, dáselo a la que libere más.</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translation>El rey equivocado</translation>
    </message>
    <message>
        <source>Keep an empty column for the king that frees the most cards.</source>
        <translation>Guarda una columna vacía para el rey que libere más cartas.</translation>
    </message>
    <message>
        <source>Going home too soon</source>
        <translation>Subir demasiado pronto</translation>
    </message>
    <message>
        <source>Send low cards home, but keep higher ones for others to lie on.</source>
        <translation>Sube las cartas bajas, pero guarda las más altas para poner otras encima.</translation>
    </message>
    <message>
        <source>Missing a move</source>
        <translation>Pasar por alto una jugada</translation>
    </message>
    <message>
        <source>Before you draw, look for a way to turn up a card, even a long one.</source>
        <translation>Antes de robar, busca una forma de destapar una carta, aunque sea larga.</translation>
    </message>
    <message>
        <source>Giving up too soon</source>
        <translation>Rendirse demasiado pronto</translation>
    </message>
    <message>
        <source>Before you give up, try every card, then splitting a run or bringing a card down.</source>
        <translation>Antes de rendirte, prueba cada carta, y luego intenta partir una escalera o bajar una carta.</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Ver su lección</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>This installs Klondike {version} for you and adds it to the Start menu.</source>
        <translation>Se instalará Klondike {version} para tu usuario y se añadirá al menú Inicio.</translation>
    </message>
    <message>
        <source>If you have played before, your games and statistics are kept.</source>
        <translation>Si ya has jugado antes, tus partidas y estadísticas se conservan.</translation>
    </message>
    <message>
        <source>Play Klondike</source>
        <translation>Jugar a Klondike</translation>
    </message>
    <message>
        <source>Klondike will be removed. Your games and statistics are kept.</source>
        <translation>Se desinstalará Klondike. Tus partidas y estadísticas se conservan.</translation>
    </message>
    <message>
        <source>Klondike needs Windows 10, version 1809, or later.</source>
        <translation>Klondike necesita Windows 10, versión 1809, o posterior.</translation>
    </message>
    <message>
        <source>Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11.</source>
        <translation>Klondike necesita Windows de 64 bits. Con un procesador Arm necesita Windows 11.</translation>
    </message>
    <message>
        <source>Klondike is running. Close it, then choose Retry.</source>
        <extracomment>Retry is the button as Windows names it.</extracomment>
        <translation>Klondike está abierto. Ciérralo y elige Reintentar.</translation>
    </message>
    <message>
        <source>Klondike is still running.</source>
        <translation>Klondike sigue abierto.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Build only for a plan</source>
        <translation>Coloca solo con un plan</translation>
    </message>
    <message>
        <source>You win by turning up the face-down cards. A “waiting” card lies right on one, and a “plan” is up to four moves that get it off. While you have a plan, draw past cards that it doesn’t need: each uses up a place.</source>
        <translation>Se gana destapando las cartas boca abajo. Una carta «en espera» está justo encima de una de ellas, y un «plan» la quita de ahí en cuatro jugadas como mucho. Mientras tengas un plan, sigue robando y deja pasar las cartas que no necesite: cada una gasta un sitio.</translation>
    </message>
    <message>
        <source>With no plan, make one “spare move” and look again: play a stock card, send a card home to its foundation, or empty a column.</source>
        <translation>Si no hay plan, haz una sola «jugada de reserva» y vuelve a mirar: juega una carta del mazo, sube una carta a su base o vacía una columna.</translation>
    </message>
    <message>
        <source>Best is to put a card on a column where it could one day lead down to a waiting card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play the highest.</source>
        <translation>Lo mejor es poner una carta en una columna donde algún día pueda llevar, bajando, hasta una carta en espera, como un 9 negro lleva a un 6 rojo. La segunda opción es subir una carta. En caso de empate, juega la más alta.</translation>
    </message>
    <message>
        <source>You draw past cards that fit, so a round takes more passes. In Three passes and Vegas, take what plays in the last pass: it won’t come again.</source>
        <translation>Dejas pasar cartas que encajan, así que la partida lleva más vueltas. En Tres vueltas y Vegas, toma en la última vuelta lo que se pueda jugar: no volverá a salir.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} encaja, pero no destapa nada. Sigue robando: {first:the} crea un sitio para {last:the}.</translation>
    </message>
    <message>
        <source>Find a plan</source>
        <translation>Busca un plan</translation>
    </message>
    <message>
        <source>Pick a waiting card, one right on top of a face-down card, and work backwards. Can it go home, or onto another column? If not, what does it need, and can you fetch that from the stock or uncover it?</source>
        <translation>Elige una carta en espera, una que esté justo encima de una carta boca abajo, y razona hacia atrás. ¿Puede subir, o ir a otra columna? Si no, ¿qué necesita? ¿Puedes sacarlo del mazo o dejarlo libre?</translation>
    </message>
    <message>
        <source>A plan has up to four card moves, of any kind, counting the last. Draws don’t count, even if the stock must go round. Find the shortest plans for each column, choose one, and play it through.</source>
        <translation>Un plan tiene hasta cuatro jugadas de cartas, del tipo que sea, contando la última. Los robos no cuentan, aunque haya que dar la vuelta al mazo. Busca los planes más cortos de cada columna, elige uno y juégalo hasta el final.</translation>
    </message>
    <message>
        <source>Then start again, always in this order: low cards home, a plan, and only with no plan a spare move.</source>
        <translation>Luego vuelve a empezar, siempre en este orden: subir las cartas bajas, un plan y, solo si no hay plan, una jugada de reserva.</translation>
    </message>
    <message>
        <source>Planning takes time on the clock.</source>
        <translation>Planear lleva tiempo, y el reloj corre.</translation>
    </message>
    <message>
        <source>{last:The} has nowhere to go. But {first:the} and then {second:the}, both from the stock, make it a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{last:The} no tiene adónde ir. Pero, desde el mazo, {first:the} y luego {second:the} le crean un sitio.</translation>
    </message>
    <message>
        <source>Try two tricks before you stop</source>
        <translation>Prueba dos trucos antes de parar</translation>
    </message>
    <message>
        <source>Split a run: move part of it to another column, so that the card it lay on can go home.</source>
        <translation>Partir una escalera: mueve una parte a otra columna, para que pueda subir la carta sobre la que estaba.</translation>
    </message>
    <message>
        <source>Bring a card down: take the top card of a foundation back to a column, to hold a card that is in your way.</source>
        <translation>Bajar una carta: devuelve a una columna la carta superior de una base, para poner encima otra que te estorba.</translation>
    </message>
    <message>
        <source>Either trick can be a step in any plan. With no plan and no spare move, use them to find the shortest way, in up to four moves, to play a stock card, get one more card home than you had, or empty a column. Don’t give up while there is one.</source>
        <translation>Cualquiera de los dos trucos puede ser un paso de cualquier plan. Sin plan ni jugada de reserva, úsalos para buscar la forma más corta, en cuatro jugadas como mucho, de jugar una carta del mazo, tener en las bases una carta más que antes o vaciar una columna. No te rindas mientras haya alguna.</translation>
    </message>
    <message>
        <source>Bringing a card down costs 15 points of score.</source>
        <translation>Bajar una carta resta 15 puntos del marcador.</translation>
    </message>
    <message>
        <source>It looks like the end. But bring {first:the} down from its foundation, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>Parece el final. Pero baja {first:the} de su base, y {last:the} tendrá un sitio.</translation>
    </message>
    <message>
        <source>Choose between plans</source>
        <translation>Elige entre planes</translation>
    </message>
    <message>
        <source>Twins are the two cards of one rank and colour, such as the black 7s. They want the same places. So it is a risk to move a card onto a column while you haven’t seen its twin, which may turn up and find its place gone.</source>
        <translation>Las gemelas son las dos cartas del mismo valor y color, como los 7 negros. Quieren los mismos sitios. Por eso es un riesgo mover una carta a una columna sin haber visto su gemela, que puede aparecer y encontrar su sitio ocupado.</translation>
    </message>
    <message>
        <source>Count each plan’s risks, leaving out its last move, and choose the plan with the fewest. Of equals, dig in the column with the most face-down cards. Only after that, prefer the shorter plan.</source>
        <translation>Cuenta los riesgos de cada plan, sin su última jugada, y elige el que tenga menos. En caso de empate, destapa la columna con más cartas boca abajo. Solo después de eso, prefiere el plan más corto.</translation>
    </message>
    <message>
        <source>When either twin would do, build the one whose foundation is lower. The other may go home sooner.</source>
        <translation>Si sirve cualquiera de las dos gemelas, coloca la que tenga la base más baja. La otra quizá pueda subir antes.</translation>
    </message>
    <message>
        <source>The best plan is often not the quickest, so this adds moves.</source>
        <translation>El mejor plan a menudo no es el más rápido, así que harás más jugadas.</translation>
    </message>
    <message>
        <source>{tempting:The} and {last:the} want the same place. Give it to {last:the}, which covers more face-down cards.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} y {last:the} quieren el mismo sitio. Úsalo para {last:the}, que tapa más cartas boca abajo.</translation>
    </message>
    <message>
        <source>Count in threes</source>
        <translation>Cuenta de tres en tres</translation>
    </message>
    <message>
        <source>In draw 3, only every third card comes up, and the last. Taking one shifts all those after it, so a plan may take a card just to bring up another.</source>
        <translation>Al robar 3, solo sale una de cada tres cartas, y la última. Tomar una desplaza todas las que van detrás, así que un plan puede tomar una carta solo para que salga otra.</translation>
    </message>
    <message>
        <source>Before a spare move, picture the next pass from its start. How many of the cards that come up could go home or onto a column? Make the move that leaves the most. Of equals, take the stock card nearest the end. This comes before all other advice on spare moves.</source>
        <translation>Antes de una jugada de reserva, imagina la próxima vuelta desde el principio. De las cartas que salen, ¿cuántas podrían subir o ir a una columna? Haz la jugada que deje más. En caso de empate, toma la carta del mazo más cercana al final. Esto va antes que cualquier otro consejo sobre jugadas de reserva.</translation>
    </message>
    <message>
        <source>The same count decides between plans of equal risk, depth and length.</source>
        <translation>La misma cuenta decide entre planes de igual riesgo, profundidad y longitud.</translation>
    </message>
    <message>
        <source>Counting takes time, though the stock strip helps. From the third time that you turn the waste over, each costs 20 points of score.</source>
        <translation>Contar lleva tiempo, aunque la tira del mazo ayuda. A partir de la tercera vez que volteas el descarte, cada vez resta 20 puntos del marcador.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but take {first:the} instead. That shifts the stock so that {second:the} comes up, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} encaja, pero es mejor tomar {first:the}. Eso desplaza el mazo, de modo que sale {second:the} y {last:the} tiene un sitio.</translation>
    </message>
    <message>
        <source>Don’t rush to make or fill a space</source>
        <translation>No corras a abrir o llenar un hueco</translation>
    </message>
    <message>
        <source>Only a king can fill an empty column. Emptying one early gains nothing, and leaves you one place fewer to build on. Filling it early may shut out the king that you need.</source>
        <translation>Solo un rey puede llenar una columna vacía. Vaciarla pronto no aporta nada, y te deja un sitio menos donde colocar. Llenarla pronto puede dejar fuera al rey que necesitas.</translation>
    </message>
    <message>
        <source>So while you have a plan, make or fill a space only as one of its steps. The plan then picks your king: a red king takes a black queen, then a red jack.</source>
        <translation>Así que, mientras tengas un plan, abre o llena un hueco solo si es uno de sus pasos. El plan elige entonces tu rey: un rey rojo admite una reina negra, y luego una jota roja.</translation>
    </message>
    <message>
        <source>With no plan, either can be your spare move. But a king is the last choice there, unless it could one day lead down to a waiting card.</source>
        <translation>Sin plan, cualquiera de las dos cosas puede ser tu jugada de reserva. Pero ahí un rey es la última opción, salvo que algún día pueda llevar, bajando, hasta una carta en espera.</translation>
    </message>
    <message>
        <source>Nothing but patience: a column may stand empty for a while.</source>
        <translation>Solo paciencia: una columna puede quedarse vacía un rato.</translation>
    </message>
    <message>
        <source>{tempting:The} could have the only space. Keep it for {first:the}, which gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} podría ocupar el único hueco. Guárdalo para {first:the}, que crea un sitio para {last:the}.</translation>
    </message>
    <message>
        <source>Send only low cards home at once</source>
        <translation>Sube enseguida solo las cartas bajas</translation>
    </message>
    <message>
        <source>A card is low if it is at most two ranks above your lowest foundation. Aces and twos always are. Once all four aces are home, threes are low too.</source>
        <translation>Una carta es baja si supera como mucho en dos valores a tu base más baja. Los ases y los doses siempre lo son. Cuando han subido los cuatro ases, los treses también son bajos.</translation>
    </message>
    <message>
        <source>Send low cards home from the columns before you look for a plan. In draw 1, fetch them from the stock too. In draw 3, leave those for a plan or a spare move: each is a way to shift the stock.</source>
        <translation>Sube las cartas bajas de las columnas antes de buscar un plan. Al robar 1, sácalas también del mazo. Al robar 3, deja las del mazo para un plan o una jugada de reserva: cada una es una forma de desplazarlo.</translation>
    </message>
    <message>
        <source>Higher cards stay, since a black 5 may be the only place for a red 4. Send one home only in a plan, or as a spare move.</source>
        <translation>Las cartas más altas se quedan, porque un 5 negro puede ser el único sitio para un 4 rojo. Súbelas solo dentro de un plan, o como jugada de reserva.</translation>
    </message>
    <message>
        <source>Your score rises later. In Vegas, send home all that you can before you end a round.</source>
        <translation>Tus puntos llegan más tarde. En Vegas, sube todo lo que puedas antes de terminar una partida.</translation>
    </message>
    <message>
        <source>{tempting:The} could go home, but it is the only place for {last:the}.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} podría subir, pero es el único sitio para {last:the}.</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Mira antes de mover</translation>
    </message>
    <message>
        <source>Before your first move, draw through the whole stock and play nothing, not even an ace. When you turn the waste over, the cards come back in the same order.</source>
        <translation>Antes de tu primera jugada, recorre todo el mazo sin jugar nada, ni siquiera un as. Al voltear el descarte, las cartas vuelven en el mismo orden.</translation>
    </message>
    <message>
        <source>Now you know what the stock holds, and so which cards are still face down. Your plans can use any card that will come up, and you can choose the best plan instead of the first. The stock strip remembers the cards for you.</source>
        <translation>Ahora sabes qué hay en el mazo y, por tanto, qué cartas siguen boca abajo. Tus planes pueden usar cualquier carta que vaya a salir, y puedes elegir el mejor plan en vez del primero. La tira del mazo recuerda las cartas por ti.</translation>
    </message>
    <message>
        <source>A look adds moves. In draw 1 it takes up to 100 points of score, though none at the start. In Three passes and Vegas it spends a pass, so never look in the last.</source>
        <translation>Mirar añade jugadas. Al robar 1 resta hasta 100 puntos del marcador, aunque ninguno al empezar. En Tres vueltas y Vegas gasta una vuelta, así que nunca lo hagas en la última.</translation>
    </message>
    <message>
        <source>{tempting:The} could move at once. But a look finds {first:the}, which gets {last:the} off the deepest column, so that plan goes first.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} podría moverse ya. Pero al mirar aparece {first:the}, que permite quitar {last:the} de la columna más profunda, así que ese plan va primero.</translation>
    </message>
</context>
<context>
    <name>links</name>
    <message>
        <source>Enter a deal number, a link or a table.</source>
        <translation>Escribe un número de reparto, un enlace o una mesa.</translation>
    </message>
    <message>
        <source>That is too long for a link or a table: the limit is 64 KiB.</source>
        <translation>Es demasiado largo para un enlace o una mesa: el límite es de 64 KiB.</translation>
    </message>
    <message>
        <source>There is no deal number or link in “{0}”.</source>
        <translation>En «{0}» no hay ningún número de reparto ni enlace.</translation>
    </message>
    <message>
        <source>A link looks like klondike://deal/617?draw=3.</source>
        <translation>Un enlace tiene esta forma: klondike://deal/617?draw=3.</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>«{0}» no es un número.</translation>
    </message>
    <message>
        <source>{0} is not a whole number.</source>
        <translation>{0} no es un número entero.</translation>
    </message>
    <message>
        <source>Deals run from 1 to 1,000,000, so there is no {0}.</source>
        <translation>Los repartos van del 1 al 1&#xa0;000&#xa0;000, así que el {0} no existe.</translation>
    </message>
    <message>
        <source>There are two numbers here, {0} and {1}. Enter one.</source>
        <translation>Aquí hay dos números, {0} y {1}. Escribe solo uno.</translation>
    </message>
    <message>
        <source>There are two different links here. Enter one.</source>
        <translation>Aquí hay dos enlaces distintos. Escribe solo uno.</translation>
    </message>
    <message>
        <source>Draw is 1 or 3, not “{0}”.</source>
        <translation>Se roba 1 o 3, no «{0}».</translation>
    </message>
    <message>
        <source>This names both draw 1 and draw 3. Enter one.</source>
        <translation>Aquí se indica robar 1 y robar 3. Escribe solo uno.</translation>
    </message>
    <message>
        <source>The variant is classic, three-pass or vegas, not “{0}”.</source>
        <translation>La variante es classic, three-pass o vegas, no «{0}».</translation>
    </message>
    <message>
        <source>This names two variants, “{0}” and “{1}”. Enter one.</source>
        <translation>Aquí se indican dos variantes, «{0}» y «{1}». Escribe solo una.</translation>
    </message>
    <message>
        <source>“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”.</source>
        <translation>«{0}» no está claro. Escribe un juego como «Vegas, draw 3», y la vuelta de una mesa como «pass 2».</translation>
    </message>
    <message>
        <source>“{0}” does not go with this link. Enter one of them.</source>
        <translation>«{0}» no concuerda con este enlace. Escribe solo uno de los dos.</translation>
    </message>
    <message>
        <source>That link has more than 10,000 moves.</source>
        <translation>Ese enlace tiene más de 10&#xa0;000 jugadas.</translation>
    </message>
    <message>
        <source>Move {0} is cut off. Copy the whole link again.</source>
        <translation>La jugada {0} está cortada. Vuelve a copiar el enlace entero.</translation>
    </message>
    <message>
        <source>Move {0}, “{1}”, is not a move.</source>
        <translation>La jugada {0}, «{1}», no es una jugada.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal in that deal.</source>
        <translation>La jugada {0}, {1}, no es válida en ese reparto.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal on that table.</source>
        <translation>La jugada {0}, {1}, no es válida en esa mesa.</translation>
    </message>
    <message>
        <source>“{0}” is not a card. Cards look like 7D, 10H or QS.</source>
        <translation>«{0}» no es una carta. Las cartas se escriben así: 7D, 10H o QS.</translation>
    </message>
    <message>
        <source>Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4.</source>
        <translation>La carta {0}, «{1}», no existe: los valores van del 01 al 13, y los palos del 1 al 4.</translation>
    </message>
    <message>
        <source>{0} is there twice.</source>
        <translation>{0} aparece dos veces.</translation>
    </message>
    <message>
        <source>{0} is there twice, and {1} is missing.</source>
        <translation>{0} aparece dos veces, y falta {1}.</translation>
    </message>
    <message>
        <source>{0} is there twice: it is also home, under {1}.</source>
        <translation>{0} aparece dos veces: también está en su base, bajo {1}.</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>Falta {0}.</translation>
    </message>
    <message>
        <source>These cards are missing: {0}.</source>
        <translation>Faltan estas cartas: {0}.</translation>
    </message>
    <message>
        <source>A table has 52 cards, and this one has {0}.</source>
        <translation>Una mesa tiene 52 cartas, y esta tiene {0}.</translation>
    </message>
    <message>
        <source>A table has seven columns, and this one has {0}.</source>
        <translation>Una mesa tiene siete columnas, y esta tiene {0}.</translation>
    </message>
    <message>
        <source>There is no line for column {0}.</source>
        <translation>Falta la línea de la columna {0}.</translation>
    </message>
    <message>
        <source>Columns run from 1 to 7, so there is no {0}.</source>
        <translation>Las columnas van de la 1 a la 7, así que la {0} no existe.</translation>
    </message>
    <message>
        <source>“{0}” is there twice. Enter one table.</source>
        <translation>«{0}» aparece dos veces. Escribe una sola mesa.</translation>
    </message>
    <message>
        <source>“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”.</source>
        <translation>«{0}» no está en ningún montón. Escribe la mesa por líneas, como «1: 7D» y «2: ?? AH».</translation>
    </message>
    <message>
        <source>Column {0} is not a run: {1} can’t lie on {2}, unless that is face down.</source>
        <translation>La columna {0} no es una escalera: {1} no puede ir sobre {2}, salvo que esa carta esté boca abajo.</translation>
    </message>
    <message>
        <source>Column {0} must end in a face-up card.</source>
        <translation>La columna {0} debe acabar en una carta boca arriba.</translation>
    </message>
    <message>
        <source>Column {0} has an unknown card face up. Name it.</source>
        <translation>La columna {0} tiene boca arriba una carta desconocida. Indica cuál es.</translation>
    </message>
    <message>
        <source>Column {0} has a face-down card on a face-up one.</source>
        <translation>La columna {0} tiene una carta boca abajo sobre otra boca arriba.</translation>
    </message>
    <message>
        <source>Column {0} has more face-down cards than a deal leaves there.</source>
        <translation>La columna {0} tiene más cartas boca abajo de las que deja un reparto.</translation>
    </message>
    <message>
        <source>The stock and waste hold 24 cards at most, and this table leaves them {0}.</source>
        <translation>En el mazo y el descarte caben 24 cartas como máximo, y esta mesa les deja {0}.</translation>
    </message>
    <message>
        <source>A card that is home can’t be unknown. Name it.</source>
        <translation>Una carta de las bases no puede ser desconocida. Indica cuál es.</translation>
    </message>
    <message>
        <source>Home names both {0} and {1}. Give each suit’s top card.</source>
        <translation>«home» incluye tanto {0} como {1}. Indica la carta superior de cada palo.</translation>
    </message>
    <message>
        <source>This game has no pass “{0}”.</source>
        <translation>Este juego no tiene vuelta «{0}».</translation>
    </message>
    <message>
        <source>This names both pass {0} and pass {1}. Enter one.</source>
        <translation>Aquí se indican la vuelta {0} y la vuelta {1}. Escribe solo una.</translation>
    </message>
    <message>
        <source>This JSON is broken or cut off at “{0}”.</source>
        <translation>Este JSON está mal formado o cortado en «{0}».</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply or too large for a table.</source>
        <translation>Este JSON está demasiado anidado o es demasiado grande para una mesa.</translation>
    </message>
    <message>
        <source>This JSON has no “tableau piles”.</source>
        <translation>Este JSON no tiene «tableau piles».</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>Column {0}</source>
        <translation>Columna {0}</translation>
    </message>
    <message>
        <source>Foundation of {0}</source>
        <extracomment>{0} is a suit, the same word as in a card&apos;s name.</extracomment>
        <translation>Base de {0}</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>sin cartas</translation>
    </message>
    <message>
        <source>spent</source>
        <comment>Of a stock with no pass left</comment>
        <translation>agotado</translation>
    </message>
    <message>
        <source>turns the waste over</source>
        <translation>voltea el descarte</translation>
    </message>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>bajo %n carta</numerusform>
            <numerusform>bajo %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>%n boca abajo</numerusform>
            <numerusform>%n boca abajo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>pass {number} of {passes}</source>
        <translation>vuelta {number} de {passes}</translation>
    </message>
    <message>
        <source>up to {card}</source>
        <extracomment>After a column&apos;s top card: the card at the base of its run.</extracomment>
        <translation>hasta {card:the}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <extracomment>After the waste&apos;s top card: the one or two that show beneath it.</extracomment>
        <translation>sobre {cards}</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>A day and its month, as a QDate format</comment>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>A whole date, as a QDate format</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A day and its month in brief, as a QDate format</comment>
        <translation>d MMM</translation>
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
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Tu mesa</translation>
    </message>
    <message>
        <source>Deal {0}</source>
        <comment>A noun, and its number</comment>
        <translation>Reparto {0}</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <comment>Cards turned at a time: 1 or 3</comment>
        <translation>Robar {0}</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>Tres vueltas</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>{variant}, draw {draw}</source>
        <translation>{variant}, robar {draw}</translation>
    </message>
    <message>
        <source>Clean</source>
        <comment>A round played with no help</comment>
        <translation>Limpia</translation>
    </message>
    <message>
        <source>With help</source>
        <comment>A round in which the coach gave advice</comment>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Coach played</source>
        <comment>A round in which the coach played</comment>
        <translation>Jugó el entrenador</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>A kind of deal: any at random</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Ganable</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
</context>
<context>
    <name>outcomes</name>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>¡Tu mejor tiempo!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <translation>¡Tu mínimo de jugadas!</translation>
    </message>
    <message>
        <source>Your high score!</source>
        <translation>¡Tu mejor puntuación!</translation>
    </message>
    <message>
        <source>Practice rounds stay out of the statistics.</source>
        <translation>Las prácticas no cuentan en las estadísticas.</translation>
    </message>
    <message>
        <source>A clean win.</source>
        <translation>Una victoria limpia.</translation>
    </message>
    <message>
        <source>With help: it counts as a win, but sets no record.</source>
        <translation>Con ayuda: cuenta como victoria, pero no marca récords.</translation>
    </message>
    <message>
        <source>Coach played: it counts as a win, but not for records or the daily streak.</source>
        <translation>Jugó el entrenador: cuenta como victoria, pero no para los récords ni la racha diaria.</translation>
    </message>
    <message>
        <source>The coach played a move in this round. A win counts, but not for records or the daily streak.</source>
        <translation>El entrenador ha hecho una jugada en esta partida. La victoria cuenta, pero no para los récords ni la racha diaria.</translation>
    </message>
    <message>
        <source>You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets no record.</source>
        <translation>Has tenido una pista, un vistazo, un análisis o el tutor en este reparto. La victoria cuenta, pero no marca récords.</translation>
    </message>
    <message>
        <source>The tutor stops you before a costly move, and says why.</source>
        <translation>El tutor te detiene antes de una jugada costosa y explica por qué.</translation>
    </message>
    <message>
        <source>A win counts, but sets no record.</source>
        <translation>La victoria cuenta, pero no marca récords.</translation>
    </message>
    <message>
        <source>The daily deal for {day} is yours.</source>
        <translation>El reparto del {day} ya es tuyo.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Racha: %n día.</numerusform>
            <numerusform>Racha: %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the challenge of {moves} in {time}!</source>
        <translation>¡Has superado el reto de {moves} en {time}!</translation>
    </message>
    <message>
        <source>You beat the challenge’s {moves}, but not its {time}.</source>
        <translation>Superas el reto en jugadas ({moves}), pero no en tiempo ({time}).</translation>
    </message>
    <message>
        <source>You beat the challenge’s {time}, but not its {moves}.</source>
        <translation>Superas el reto en tiempo ({time}), pero no en jugadas ({moves}).</translation>
    </message>
    <message>
        <source>You tied the challenge of {moves} in {time}.</source>
        <translation>Has igualado el reto de {moves} en {time}.</translation>
    </message>
    <message>
        <source>The challenge of {moves} in {time} stands.</source>
        <translation>El reto de {moves} en {time} sigue en pie.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}, with help.</source>
        <translation>Un amigo ganó este reparto en {moves} y {time}, con ayuda.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}.</source>
        <translation>Un amigo ganó este reparto en {moves} y {time}.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>¿Puedes superarlo?</translation>
    </message>
    <message>
        <source>To beat: {moves} in {time}</source>
        <translation>A batir: {moves} en {time}</translation>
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
        <translation>El solitario que sabe si aún puedes ganar</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <extracomment>Words that find the game in that menu, each ended by a plain semicolon. Use any number.</extracomment>
        <translation>solitario;paciencia;cartas;naipes;baraja;</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The file could not be opened: {reason}</source>
        <translation>No se ha podido abrir el archivo: {reason}</translation>
    </message>
    <message>
        <source>The picture could not be saved: {reason}</source>
        <translation>No se ha podido guardar la imagen: {reason}</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>No es una imagen JPEG, PNG, WebP, GIF ni BMP.</translation>
    </message>
    <message>
        <source>The file is too large: the most is {limit} MB.</source>
        <translation>El archivo es demasiado grande: el máximo es de {limit} MB.</translation>
    </message>
    <message>
        <source>The picture is too large, at {width} by {height}. The most is {limit} megapixels.</source>
        <translation>La imagen es demasiado grande: {width} por {height}. El máximo es de {limit} megapíxeles.</translation>
    </message>
    <message>
        <source>WebP can’t be read on this system. Save it as a JPEG or PNG.</source>
        <translation>Este sistema no puede leer WebP. Guarda la imagen como JPEG o PNG.</translation>
    </message>
    <message>
        <source>The picture is damaged, or only part of it is there.</source>
        <translation>La imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Robar 1</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <translation>Robar 3</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Imágenes ({patterns})</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir imagen</translation>
    </message>
    <message>
        <source>Where should this picture go?</source>
        <translation>¿Dónde quieres poner esta imagen?</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Reverso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>{name} can’t be used</source>
        <translation>No se puede usar {name}</translation>
    </message>
    <message>
        <source>The picture can’t be used</source>
        <translation>No se puede usar la imagen</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Tu propia imagen</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{card:the} to its foundation</source>
        <translation>{card:the} a su base</translation>
    </message>
    <message>
        <source>{card:the} onto {under:the} in column {column}</source>
        <translation>{card:the} sobre {under:the}, en la columna {column}</translation>
    </message>
    <message>
        <source>{card:the} to empty column {column}</source>
        <translation>{card:the} a la columna vacía {column}</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Has volteado el descarte.</translation>
    </message>
    <message>
        <source>Turned the waste over, for pass {number} of {passes}.</source>
        <translation>Has volteado el descarte: vuelta {number} de {passes}.</translation>
    </message>
    <message>
        <source>Moved {move}, turning up {card:the}.</source>
        <translation>Has movido {move}, y se destapa {card:the}.</translation>
    </message>
    <message>
        <source>Moved {move}, uncovering {card:the}.</source>
        <translation>Has movido {move}, y queda libre {card:the}.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Has movido {move}.</translation>
    </message>
    <message>
        <source>Drew {0:the}.</source>
        <translation>Has robado {0:the}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the}.</source>
        <translation>Has robado {0:the}, sobre {1:the}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the} and {2:the}.</source>
        <translation>Has robado {0:the}, sobre {1:the} y {2:the}.</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>Terminada en %n jugada más.</numerusform>
            <numerusform>Terminada en %n jugadas más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>Ha subido %n carta segura.</numerusform>
            <numerusform>Han subido %n cartas seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>Voltear el descarte ha costado %n punto.</numerusform>
            <numerusform>Voltear el descarte ha costado %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>Bajar una carta ha costado %n punto.</numerusform>
            <numerusform>Bajar una carta ha costado %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Took back Finish.</source>
        <translation>Se ha deshecho Terminar.</translation>
    </message>
    <message>
        <source>Took back a draw.</source>
        <translation>Se ha deshecho un robo.</translation>
    </message>
    <message>
        <source>Took back a move: {move}.</source>
        <translation>Se ha deshecho una jugada: {move}.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>No tienes ninguna carta en la mano.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>Has tomado {card:the} con %n carta encima.</numerusform>
            <numerusform>Has tomado {card:the} con %n cartas encima.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card:the}.</source>
        <translation>Has tomado {card:the}.</translation>
    </message>
    <message>
        <source>{card:The} has no move.</source>
        <translation>{card:The} no tiene adónde ir.</translation>
    </message>
    <message>
        <source>{card:The} has no other move.</source>
        <translation>{card:The} no tiene otro sitio adonde ir.</translation>
    </message>
    <message>
        <source>Only a king can go in an empty column.</source>
        <translation>En una columna vacía solo puede ir un rey.</translation>
    </message>
    <message>
        <source>{card:The} can’t go to its foundation yet.</source>
        <translation>{card:The} aún no puede subir a su base.</translation>
    </message>
    <message>
        <source>There are no cards left to draw.</source>
        <translation>No quedan cartas que robar.</translation>
    </message>
    <message>
        <source>No card is safe to send home.</source>
        <translation>No hay cartas seguras que subir.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>Finish needs every card face up and within reach.</source>
        <translation>Para terminar, todas las cartas deben estar boca arriba y al alcance.</translation>
    </message>
    <message>
        <source>This round is won.</source>
        <translation>Esta partida está ganada.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Esa era la última vuelta al mazo.</translation>
    </message>
    <message>
        <source>{card:The} is on its foundation already.</source>
        <translation>{card:The} ya está en su base.</translation>
    </message>
    <message>
        <source>Cards can’t be put on the stock or the waste.</source>
        <translation>No se pueden poner cartas en el mazo ni en el descarte.</translation>
    </message>
    <message>
        <source>{card:The} can’t go on {under:the}.</source>
        <translation>{card:The} no puede ir sobre {under:the}.</translation>
    </message>
    <message>
        <source>{card:The} could go, but that would shift the stock’s threes.</source>
        <translation>{card:The} podría subir, pero eso desplazaría los grupos de tres del mazo.</translation>
    </message>
    <message>
        <source>{card:The} could go, but {other:the} may need to lie on it.</source>
        <translation>{card:The} podría subir, pero quizá haga falta para colocar encima {other:the}.</translation>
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
        <translation>Bases: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translation>Las bases están vacías.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n carta en las bases</numerusform>
            <numerusform>%n cartas en las bases</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message>
        <source>With help: the tutor will stop you before a costly move.</source>
        <translation>Con ayuda: el tutor te detendrá antes de una jugada costosa.</translation>
    </message>
    <message>
        <source>Deal {number} had only Finish to go, and counts as a win.</source>
        <translation>Al reparto {number} solo le faltaba Terminar, y cuenta como victoria.</translation>
    </message>
    <message>
        <source>Your practice is waiting.</source>
        <translation>Tu práctica queda en espera.</translation>
    </message>
    <message>
        <source>Your round of deal {number} is waiting.</source>
        <translation>Tu partida del reparto {number} queda en espera.</translation>
    </message>
    <message>
        <source>{deal}: {game}.</source>
        <translation>{deal}: {game}.</translation>
    </message>
    <message>
        <source>{deal}, as you left it.</source>
        <translation>{deal}, donde lo dejaste.</translation>
    </message>
    <message>
        <source>{deal}, from the start.</source>
        <translation>{deal}, desde el principio.</translation>
    </message>
    <message>
        <source>{deal} is back, as you left it.</source>
        <translation>{deal}: de vuelta, donde lo dejaste.</translation>
    </message>
    <message>
        <source>This is practice, outside your statistics.</source>
        <translation>Es una práctica, fuera de tus estadísticas.</translation>
    </message>
    <message>
        <source>This is practice. The unknown cards were filled in at random.</source>
        <translation>Es una práctica. Las cartas desconocidas se han elegido al azar.</translation>
    </message>
    <message>
        <source>This is a practice copy.</source>
        <translation>Es una copia de práctica.</translation>
    </message>
    <message>
        <source>The daily deal for {day}: {game}.</source>
        <translation>El reparto del {day}: {game}.</translation>
    </message>
    <message>
        <source>Practice, deal {number}</source>
        <translation>Práctica, reparto {number}</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>Mesa de práctica</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Reparto del día, {day}</translation>
    </message>
    <message>
        <source>no moves left</source>
        <translation>sin jugadas útiles</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>Of a round that can be brought back</comment>
        <translation>sustituida</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>ahora mismo</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>hace %n minuto</numerusform>
            <numerusform>hace %n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>hace %n hora</numerusform>
            <numerusform>hace %n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>hace %n día</numerusform>
            <numerusform>hace %n días</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. {mark}. Can you beat that?</source>
        <extracomment>{mark} is “Clean”, “With help” or “Coach played”, standing alone.</extracomment>
        <translation>He ganado el reparto {number} del solitario Klondike ({game}) en {moves} y {time}. {mark}. ¿Puedes superarlo?</translation>
    </message>
    <message>
        <source>{moves} (par {par})</source>
        <translation>{moves} (par {par})</translation>
    </message>
    <message>
        <source>Klondike daily, {day}</source>
        <translation>Klondike del día, {day}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Spent</source>
        <comment>No pass is left. Keep it short.</comment>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>{number} of {passes}</source>
        <comment>A pass. Keep it short.</comment>
        <translation>{number} de {passes}</translation>
    </message>
</context>
<context>
    <name>upgrading</name>
    <message>
        <source>Upgrading your saved games. This happens only once.</source>
        <translation>Actualizando tus partidas guardadas. Solo ocurre una vez.</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Keep drawing until {card:the} comes up.</source>
        <translation>Sigue robando hasta que salga {card:the}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}.</source>
        <extracomment>{card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.</extracomment>
        <translation>{card:The} crea un sitio para {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}, which turns up a card in column {column}.</source>
        <translation>{card:The} crea un sitio para {other:the}, que al moverse destapa una carta de la columna {column}.</translation>
    </message>
    <message>
        <source>Bringing {card:the} back down makes a place for {other:the}.</source>
        <translation>Volver a bajar {card:the} crea un sitio para {other:the}.</translation>
    </message>
    <message>
        <source>Moving {card:the} clears a place for {other:the}.</source>
        <translation>Mover {card:the} deja libre un sitio para {other:the}.</translation>
    </message>
    <message>
        <source>Moving {card:the} frees {other:the} to go home.</source>
        <translation>Mover {card:the} deja libre {other:the} para subir.</translation>
    </message>
    <message>
        <source>Moving {card:the} empties a column for {other:the}.</source>
        <translation>Mover {card:the} vacía una columna para {other:the}.</translation>
    </message>
    <message>
        <source>Sending {card:the} home lets {other:the} follow.</source>
        <translation>Subir {card:the} permite que después suba {other:the}.</translation>
    </message>
    <message>
        <source>Taking {card:the} uncovers {other:the}, which drawing alone would not reach.</source>
        <translation>Tomar {card:the} deja libre {other:the}, que no se alcanzaría solo robando.</translation>
    </message>
    <message>
        <source>Taking {card:the} shifts the stock, so that {other:the} comes up.</source>
        <translation>Tomar {card:the} desplaza el mazo, de modo que sale {other:the}.</translation>
    </message>
    <message>
        <source>That leads to turning up the card under {other:the}.</source>
        <extracomment>The card under it is the face-down one that it covers.</extracomment>
        <translation>Eso lleva a destapar la carta que hay bajo {other:the}.</translation>
    </message>
    <message>
        <source>Playing {card:the} leads to turning up the card under {other:the}.</source>
        <translation>Jugar {card:the} lleva a destapar la carta que hay bajo {other:the}.</translation>
    </message>
    <message>
        <source>The better plan plays {card:the}, and turns up the card under {other:the}.</source>
        <translation>Es mejor el plan de jugar {card:the} y destapar la carta que hay bajo {other:the}.</translation>
    </message>
    <message>
        <source>The card under {other:the} can be turned up afterwards.</source>
        <translation>La carta que hay bajo {other:the} se puede destapar después.</translation>
    </message>
    <message>
        <source>From there the round can be won.</source>
        <translation>A partir de ahí, la partida se puede ganar.</translation>
    </message>
    <message>
        <source>This leads to a card that is still in the stock.</source>
        <translation>Así llegas a una carta que sigue en el mazo.</translation>
    </message>
    <message>
        <source>No card ever needs to lie on an ace or a 2, so {card:the} can go home.</source>
        <translation>Ninguna carta necesita nunca ir sobre un as o un 2, así que {card:the} puede subir.</translation>
    </message>
    <message>
        <source>Both cards that could lie on {card:the} are home, so it is safe there too.</source>
        <translation>Ya han subido las dos cartas que podrían ir sobre {card:the}, así que también puede subir sin riesgo.</translation>
    </message>
    <message>
        <source>No card needs {card:the} for a place any more, so it can go home.</source>
        <extracomment>That is, no card needs to be built on it.</extracomment>
        <translation>Ya ninguna carta necesita ir sobre {card:the}, así que puede subir.</translation>
    </message>
    <message>
        <source>Dig the deeper column first: more cards lie under {card:the} than under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Destapa primero la columna más profunda: hay más cartas bajo {card:the} que bajo {other:the}.</translation>
    </message>
    <message>
        <source>No other card needs the place on {other:the}, so it is free to use.</source>
        <translation>Ninguna otra carta necesita el sitio sobre {other:the}, así que se puede usar sin más.</translation>
    </message>
    <message>
        <source>There is an empty column for every king that needs one, so use one.</source>
        <translation>Hay una columna vacía para cada rey que la necesita, así que usa una.</translation>
    </message>
    <message>
        <source>Turning up a card is worth more than keeping the place on {other:the}.</source>
        <translation>Destapar una carta vale más que guardar el sitio sobre {other:the}.</translation>
    </message>
    <message>
        <source>An empty column is well spent on a king that turns up a card.</source>
        <translation>Una columna vacía está bien empleada en un rey que destapa una carta.</translation>
    </message>
    <message>
        <source>Going home turns up a card without using a place in the columns.</source>
        <translation>Subirla destapa una carta sin ocupar un sitio en las columnas.</translation>
    </message>
    <message>
        <source>This is the last pass, so take {card:the} before a draw buries it.</source>
        <translation>Es la última vuelta, así que toma {card:the} antes de que un robo tape esa carta.</translation>
    </message>
    <message>
        <source>Passes are limited, so take {card:the} while it is on top.</source>
        <translation>Las vueltas son limitadas, así que toma {card:the} mientras está encima.</translation>
    </message>
    <message>
        <source>Each card that goes home pays, even if the round is lost.</source>
        <translation>Cada carta que sube da dinero, aunque se pierda la partida.</translation>
    </message>
    <message>
        <source>See what the stock holds first: it will come round again.</source>
        <translation>Mira primero qué hay en el mazo: volverá a pasar.</translation>
    </message>
    <message>
        <source>The stock still holds cards that have not been seen.</source>
        <translation>En el mazo aún quedan cartas sin ver.</translation>
    </message>
    <message>
        <source>Watch for a way to move {card:the}: no column has more cards face down.</source>
        <translation>Busca la ocasión de mover {card:the}: ninguna columna tiene más cartas boca abajo que la suya.</translation>
    </message>
    <message>
        <source>{card:The} would take the only place for {other:the}.</source>
        <translation>{card:The} ocuparía el único sitio para {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would use up the place on {other:the}, which a hidden card may need.</source>
        <translation>{card:The} ocuparía el sitio sobre {other:the}, que una carta oculta podría necesitar.</translation>
    </message>
    <message>
        <source>Moving {card:the} would dig a shallower column than the one under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Mover {card:the} destaparía una columna menos profunda que la que hay bajo {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which {other:the} needs.</source>
        <translation>{card:The} ocuparía la única columna vacía, que hace falta para {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, but {other:the} needs the other colour.</source>
        <extracomment>{card} is a king, and {other} a queen that needs a king of the other colour.</extracomment>
        <translation>{card:The} ocuparía la única columna vacía, pero {other:the} necesita un rey del otro color.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which another king may need more.</source>
        <translation>{card:The} ocuparía la única columna vacía, que otro rey podría necesitar más.</translation>
    </message>
    <message>
        <source>Moving {card:the} would empty a column with no king ready to fill it.</source>
        <translation>Mover {card:the} vaciaría una columna sin ningún rey listo para ocuparla.</translation>
    </message>
    <message>
        <source>Building {card:the} serves no plan yet: no column is waiting to move onto it.</source>
        <translation>Colocar {card:the} aún no sirve a ningún plan: ninguna columna está esperando para ir encima.</translation>
    </message>
    <message>
        <source>{card:The} would cover {other:the}, which can soon go home.</source>
        <translation>{card:The} taparía {other:the}, que pronto puede subir.</translation>
    </message>
    <message>
        <source>{card:The} would go home while {other:the} may still need to lie on it.</source>
        <translation>{card:The} subiría cuando aún puede hacer falta para colocar encima {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would go home while a hidden card may still need to lie on it.</source>
        <translation>{card:The} subiría cuando aún puede hacer falta para colocar encima una carta oculta.</translation>
    </message>
    <message>
        <source>{card:The} is not yet safe at home: a card that could lie on it is still in play.</source>
        <translation>{card:The} aún no puede subir sin riesgo: sigue en juego una carta que podría ir encima.</translation>
    </message>
    <message>
        <source>Going home, {card:the} would bury {other:the}, which has to come back down.</source>
        <translation>Al subir, {card:the} taparía {other:the}, que tiene que volver a bajar.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}.</source>
        <translation>Tomar {card:the} desplazaría el mazo, y robando ya no se alcanzaría {other:the}.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that {other:the} is not there when needed.</source>
        <translation>Tomar {card:the} desplazaría el mazo, y {other:the} no estaría ahí cuando hiciera falta.</translation>
    </message>
    <message>
        <source>Taking {card:the} now would change which stock cards come up, so it is better left.</source>
        <translation>Tomar ahora {card:the} cambiaría las cartas que salen del mazo, así que es mejor no hacerlo.</translation>
    </message>
    <message>
        <source>A draw would bury {card:the}, and drawing alone would never bring it back.</source>
        <translation>Un robo taparía {card:the}, y solo robando no volvería a salir nunca.</translation>
    </message>
    <message>
        <source>Drawing past {card:the} means waiting for another pass, and passes are limited.</source>
        <translation>Robar y dejar pasar {card:the} obliga a esperar otra vuelta, y las vueltas son limitadas.</translation>
    </message>
    <message>
        <source>See the whole stock before you take {card:the}, since that shifts the next pass.</source>
        <translation>Mira todo el mazo antes de tomar {card:the}, porque eso desplaza la próxima vuelta.</translation>
    </message>
    <message>
        <source>{card:The} comes up again in the next pass, so see the whole stock first.</source>
        <translation>{card:The} vuelve a salir en la próxima vuelta, así que mira antes todo el mazo.</translation>
    </message>
    <message>
        <source>That move will still be open once you have seen the whole stock, so look first.</source>
        <translation>Esa jugada seguirá siendo posible cuando hayas visto todo el mazo, así que mira primero.</translation>
    </message>
    <message>
        <source>Moving {card:the} can wait, so see what another move turns up first.</source>
        <translation>Mover {card:the} puede esperar, así que mira primero qué destapa otra jugada.</translation>
    </message>
    <message>
        <source>The order matters: play {other:the} before {card:the}.</source>
        <translation>El orden importa: juega {other:the} antes que {card:the}.</translation>
    </message>
    <message>
        <source>Turn up a card before a draw buries {card:the}, which may then have a use.</source>
        <translation>Destapa una carta antes de que un robo tape {card:the}, que entonces quizá sirva para algo.</translation>
    </message>
    <message>
        <source>Moving {card:the} would turn up no card, so leave it until there is a reason.</source>
        <translation>Mover {card:the} no destaparía ninguna carta, así que espera a tener un motivo.</translation>
    </message>
    <message>
        <source>Moving {card:the} is about as good.</source>
        <translation>Mover {card:the} es más o menos igual de bueno.</translation>
    </message>
    <message>
        <source>The moves are close.</source>
        <translation>Las jugadas están muy igualadas.</translation>
    </message>
    <message>
        <source>The coach can’t put the reason into words.</source>
        <translation>El entrenador no sabe explicar el motivo con palabras.</translation>
    </message>
    <message>
        <source>Moving {card:the} turns up a card in column {column}.</source>
        <translation>Mover {card:the} destapa una carta de la columna {column}.</translation>
    </message>
</context>
</TS>
