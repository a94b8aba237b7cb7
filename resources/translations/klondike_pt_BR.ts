<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Klondike</source>
        <translation>Sobre o Klondike</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It makes no network connection.</source>
        <translation>Software livre sob a licença MIT. Não se conecta a nenhuma rede.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>O solucionador</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Feito com</translation>
    </message>
    <message>
        <source>The game’s icon</source>
        <translation>O ícone do jogo</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Versão {number}</translation>
    </message>
    <message>
        <source>Klondike</source>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>Its method owes much to lonelybot, and to Solvitaire by Blake and Gent.</source>
        <translation>Seu método deve muito ao lonelybot e ao Solvitaire, de Blake e Gent.</translation>
    </message>
    <message>
        <source>It is compiled, and runs at full speed.</source>
        <translation>Está compilado e roda a toda velocidade.</translation>
    </message>
    <message>
        <source>It is not compiled here, so it takes longer to answer.</source>
        <translation>Aqui não está compilado, por isso demora mais para responder.</translation>
    </message>
    <message>
        <source>The full texts of the licences are in {folder}</source>
        <translation>Os textos completos das licenças estão em {folder}</translation>
    </message>
    <message>
        <source>The packages carry the full texts in their “licences” folder.</source>
        <translation>Os pacotes trazem os textos completos na pasta “licences”.</translation>
    </message>
    <message>
        <source>PSF licence</source>
        <translation>Licença PSF</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Domínio público</translation>
    </message>
    <message>
        <source>GPL v2, with exception</source>
        <translation>GPL v2, com exceção</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Nova mão</translation>
    </message>
    <message>
        <source>&amp;Daily deal…</source>
        <translation>Mão do &amp;dia…</translation>
    </message>
    <message>
        <source>&amp;Open deal…</source>
        <translation>&amp;Abrir uma mão…</translation>
    </message>
    <message>
        <source>Open the deal on the &amp;clipboard</source>
        <translation>Abrir a mão &amp;copiada</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolher jogo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>Es&amp;tatísticas…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>Turn cards from the stock</comment>
        <translation>&amp;Comprar</translation>
    </message>
    <message>
        <source>&amp;Send safe cards home</source>
        <translation>&amp;Subir as cartas seguras</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <comment>Play every card home</comment>
        <translation>C&amp;oncluir</translation>
    </message>
    <message>
        <source>Stoc&amp;k strip</source>
        <comment>A row of the stock’s cards</comment>
        <translation>Faixa do &amp;monte</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>&amp;Auto move</source>
        <translation>Jogada &amp;auto</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>Ainda posso &amp;vencer?</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable move</source>
        <translation>Voltar à última jogada com &amp;solução</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>Mostre &amp;como</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>A&amp;nálise…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <comment>A verb: practise</comment>
        <translation>Ap&amp;render…</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jogar assim mesmo</translation>
    </message>
    <message>
        <source>Turn the tutor off</source>
        <translation>Desligar o tutor</translation>
    </message>
    <message>
        <source>Copy link to this &amp;deal</source>
        <translation>Copiar &amp;link desta mão</translation>
    </message>
    <message>
        <source>Copy link to this &amp;position</source>
        <translation>Copiar link desta &amp;posição</translation>
    </message>
    <message>
        <source>Copy &amp;table as text</source>
        <translation>Copiar a mesa como &amp;texto</translation>
    </message>
    <message>
        <source>Copy daily &amp;result</source>
        <translation>Copiar o &amp;resultado do dia</translation>
    </message>
    <message>
        <source>Ro&amp;unds…</source>
        <translation>Part&amp;idas…</translation>
    </message>
    <message>
        <source>Show a &amp;winning move</source>
        <translation>&amp;Mostrar uma jogada vencedora</translation>
    </message>
    <message>
        <source>&amp;Play a winning move</source>
        <translation>&amp;Fazer uma jogada vencedora</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Copiar desafio</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>T&amp;ela cheia</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Con&amp;figurações…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About Klondike</source>
        <translation>&amp;Sobre o Klondike</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Resume &amp;play</source>
        <translation>Retomar a &amp;partida</translation>
    </message>
    <message>
        <source>&amp;Bring back my moves</source>
        <translation>Rec&amp;uperar minhas jogadas</translation>
    </message>
    <message>
        <source>&amp;Bring back deal {0}</source>
        <translation>Rec&amp;uperar a mão {0}</translation>
    </message>
    <message>
        <source>&amp;Bring back the replaced round</source>
        <translation>Rec&amp;uperar a partida substituída</translation>
    </message>
    <message>
        <source>Back to &amp;my round</source>
        <translation>&amp;Voltar à minha partida</translation>
    </message>
    <message>
        <source>Back to &amp;my practice</source>
        <translation>&amp;Voltar ao meu treino</translation>
    </message>
    <message>
        <source>Bac&amp;k to deal {0}</source>
        <translation>&amp;Voltar à mão {0}</translation>
    </message>
</context>
<context>
    <name>Attempts</name>
    <message>
        <source>Attempts</source>
        <translation>Tentativas</translation>
    </message>
    <message>
        <source>Attempt {number}: {moves} in {time}</source>
        <translation>Tentativa {number}: {moves} em {time}</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Game bar</source>
        <translation>Barra do jogo</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Moves made</source>
        <translation>Jogadas feitas</translation>
    </message>
    <message>
        <source>Luck of the cards</source>
        <translation>Sorte nas cartas</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>The stock strip is off.</source>
        <translation>A faixa do monte está oculta.</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily deal</source>
        <translation>Mão do dia</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Dias ganhos</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <translation>Dias ganhos neste mês</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A button: play this day’s deal</comment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Month complete!</source>
        <translation>Mês completo!</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>{won} de %n dia ganho</numerusform>
            <numerusform>{won} de %n dias ganhos</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Vitória limpa</translation>
    </message>
</context>
<context>
    <name>Day</name>
    <message>
        <source>Won on the day</source>
        <translation>Ganha no dia</translation>
    </message>
    <message>
        <source>Won, but not for the streak</source>
        <translation>Ganha, mas fora da série</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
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
        <translation>Você venceu esta mão no próprio dia.</translation>
    </message>
    <message>
        <source>You won with Auto move, which doesn’t count for the streak.</source>
        <translation>Você venceu com Jogada auto, o que não conta para a série.</translation>
    </message>
    <message>
        <source>You won this deal later, which doesn’t count for the streak.</source>
        <translation>Você venceu esta mão depois do dia, o que não conta para a série.</translation>
    </message>
    <message>
        <source>Your round is in progress, as you left it.</source>
        <translation>Sua partida está em andamento, como você a deixou.</translation>
    </message>
    <message>
        <source>You can still win this deal, but past days don’t mend a streak.</source>
        <translation>Você ainda pode vencer esta mão, mas dias passados não recuperam uma série.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to keep your streak going.</source>
        <translation>A mão de hoje tem solução. Vença hoje para manter sua série.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to start a streak.</source>
        <translation>A mão de hoje tem solução. Vença hoje para começar uma série.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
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
        <translation>Partida</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Copied the result, to paste into a chat.</source>
        <translation>Resultado copiado, para colar em uma conversa.</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Go on showing the moves</comment>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>One move back</comment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>One move on</comment>
        <translation>Próxima</translation>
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
        <translation>Quanto cada um custou ultimamente, em vitórias a cada 100 partidas, e quantas vezes ocorreu.</translation>
    </message>
    <message>
        <source>What each has lately cost in a round, and how often.</source>
        <translation>Quanto cada um custou por partida ultimamente, e quantas vezes ocorreu.</translation>
    </message>
    <message>
        <source>Too few choices to tell yet.</source>
        <translation>Ainda há poucas escolhas para saber.</translation>
    </message>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost} (%Ln vez)</numerusform>
            <numerusform>{cost} (%Ln vezes)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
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
        <translation>Jogo: {variant}, {detail}</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Draw mode</source>
        <translation>Cartas por compra</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>Classic, Three passes or Vegas</comment>
        <translation>Jogo</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>That loses nothing. Which card would you play?</source>
        <translation>Assim não se perde nada. Que carta você jogaria?</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <comment>The costly ones</comment>
        <translation>Ver as jogadas</translation>
    </message>
    <message>
        <source>Find them first</source>
        <comment>The better moves</comment>
        <translation>Procurar antes</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>The next costly move</comment>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>The better move</comment>
        <translation>Ver a resposta</translation>
    </message>
    <message>
        <source>Play it out</source>
        <comment>Show the better moves on the table</comment>
        <translation>Ver como segue</translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message>
        <source>A habit to work on</source>
        <translation>Um hábito a corrigir</translation>
    </message>
    <message>
        <source>No habit stands out.</source>
        <translation>Nenhum hábito se destaca.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>Ocorreu %Ln vez em {choices}.</numerusform>
            <numerusform>Ocorreu %Ln vezes em {choices}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln escolha</numerusform>
            <numerusform>%Ln escolhas</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs you about {money} a round.</source>
        <translation>Custa a você cerca de {money} por partida.</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>Custa a você cerca de %Ln vitória a cada 100 partidas.</numerusform>
            <numerusform>Custa a você cerca de %Ln vitórias a cada 100 partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Tópicos</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History of rounds</source>
        <translation>Histórico de partidas</translation>
    </message>
    <message>
        <source>Won deal {deal}</source>
        <translation>Mão {deal} ganha</translation>
    </message>
    <message>
        <source>Lost deal {deal}</source>
        <translation>Mão {deal} perdida</translation>
    </message>
    <message>
        <source>Abandoned deal {deal}</source>
        <translation>Mão {deal} abandonada</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>A tag on a round of the daily deal</comment>
        <translation>Do dia</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n tentativa</numerusform>
            <numerusform>%n tentativas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Klondike is already running with the data in {0}, but does not answer. Close it and try again.</source>
        <translation>O Klondike já está aberto com os dados de {0}, mas não responde. Feche-o e tente de novo.</translation>
    </message>
    <message>
        <source>Klondike is already running, and cannot be reached: {0}</source>
        <translation>O Klondike já está aberto e não foi possível contatá-lo: {0}</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>The language will change when you close Settings.</source>
        <translation>O idioma vai mudar quando você fechar as configurações.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <comment>A choice of language</comment>
        <translation>O mesmo do sistema</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>The lesson</source>
        <translation>A lição</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Próxima</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>Lição {number} de {total}</translation>
    </message>
    <message>
        <source>Play the example</source>
        <translation>Ver o exemplo</translation>
    </message>
    <message>
        <source>Try its puzzles</source>
        <translation>Exercícios</translation>
    </message>
    <message>
        <source>Extra wins in 100 rounds, measured on a model pupil and not on people.</source>
        <translation>Vitórias a mais a cada 100 partidas, medidas com um aluno simulado, e não com pessoas.</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>Quanto rende</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Quanto custa</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>O exemplo</translation>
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
        <translation>Tipo de &amp;mão</translation>
    </message>
    <message>
        <source>Choose a &amp;game</source>
        <translation>Escolher &amp;jogo</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <comment>Opens a list: ways to use the hidden cards</comment>
        <translation>&amp;Espiar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <comment>A menu, and a noun</comment>
        <translation>J&amp;ogada</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Treinador</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Compartilhar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>Your saved games are in reach again.</source>
        <translation>Seus jogos salvos estão acessíveis de novo.</translation>
    </message>
    <message>
        <source>{file} is the file in use.</source>
        <translation>{file} é o arquivo em uso.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Lendo {file}…</translation>
    </message>
    <message>
        <source>Merging saved games: {share}</source>
        <translation>Mesclando jogos salvos: {share}</translation>
    </message>
    <message>
        <source>{file} is merged.</source>
        <translation>{file} foi mesclado.</translation>
    </message>
    <message>
        <source>Another copy of your saved games came, and is merged with this one.</source>
        <translation>Chegou outra cópia dos seus jogos salvos, e ela foi mesclada com esta.</translation>
    </message>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>Isso trouxe %Ln resultado.</numerusform>
            <numerusform>Isso trouxe %Ln resultados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>Veio junto %Ln partida inacabada.</numerusform>
            <numerusform>Vieram junto %Ln partidas inacabadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It held nothing new.</source>
        <translation>Não havia nada de novo.</translation>
    </message>
    <message>
        <source>Could not merge {file}: {reason}</source>
        <translation>Não foi possível mesclar {file}: {reason}</translation>
    </message>
    <message>
        <source>{file} is from a newer Klondike, so it was not merged.</source>
        <translation>{file} é de um Klondike mais novo, então não foi mesclado.</translation>
    </message>
    <message>
        <source>{file} is not a Klondike data file, so it was not merged.</source>
        <translation>{file} não é um arquivo de dados do Klondike, então não foi mesclado.</translation>
    </message>
    <message>
        <source>{file} is damaged, so it was not merged.</source>
        <translation>{file} está danificado, então não foi mesclado.</translation>
    </message>
</context>
<context>
    <name>Month</name>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Every day is won</source>
        <translation>Vitória em todos os dias</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Próximo mês</translation>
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
        <translation>Tem solução de novo.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Mostre como</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nova mão</translation>
    </message>
    <message>
        <source>Peek</source>
        <comment>A button: look at the hidden cards</comment>
        <translation>Espiar</translation>
    </message>
    <message>
        <source>Nothing more can be gained in this round.</source>
        <translation>Não há mais nada a ganhar nesta partida.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Partida retomada.</translation>
    </message>
    <message>
        <source>Drag a card, or click it to play it.</source>
        <translation>Arraste uma carta, ou clique nela para jogá-la.</translation>
    </message>
    <message>
        <source>You have had help, so this round sets no record.</source>
        <translation>Você teve ajuda, então esta partida não vale recorde.</translation>
    </message>
    <message>
        <source>Showing a way to win, on a practice copy.</source>
        <translation>Mostrando um jeito de vencer, em uma cópia para treino.</translation>
    </message>
    <message>
        <source>Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.</source>
        <translation>As setas movem, Enter joga, D compra e L lê a mesa. O resto está em F1.</translation>
    </message>
    <message>
        <source>The coach has played: a win counts, but not for records or the daily streak. Undo at once to take that back.</source>
        <translation>O treinador jogou: a vitória conta, mas não para recordes nem para a série diária. Desfaça já para evitar isso.</translation>
    </message>
    <message>
        <source>Back to the last winnable move</source>
        <translation>Voltar à última jogada com solução</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The demonstration has stopped.</source>
        <translation>A demonstração parou.</translation>
    </message>
    <message>
        <source>This round is practice, so it stays out of your statistics.</source>
        <translation>Esta partida é um treino, então fica fora das suas estatísticas.</translation>
    </message>
    <message>
        <source>This is no dead end: there is still a way on.</source>
        <translation>Não é um beco sem saída: ainda dá para avançar.</translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message>
        <source>Open deal</source>
        <translation>Abrir uma mão</translation>
    </message>
    <message>
        <source>Deal number, link or table</source>
        <translation>Número da mão, link ou mesa</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>Mesa de exemplo</translation>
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
        <translation>Digite um número de 1 a 1.000.000, cole um link ou descreva sua própria mesa.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) after {moves}, for practice.</source>
        <translation>Abre esta mesa ({game}) após {moves}, para treino.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) for practice.</source>
        <translation>Abre esta mesa ({game}) para treino.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}) after {moves}, for practice.</source>
        <translation>Abre a mão {deal} ({game}) após {moves}, para treino.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}), with {moves} and {time} to beat.</source>
        <translation>Abre a mão {deal} ({game}). Marcas a superar: {moves} e {time}.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}).</source>
        <translation>Abre a mão {deal} ({game}).</translation>
    </message>
    <message>
        <source>The stock is on pass {0}.</source>
        <translation>O monte está na passada {0}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>%n carta desconhecida será sorteada.</numerusform>
            <numerusform>%n cartas desconhecidas serão sorteadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>{button}: press {key}.</source>
        <translation>{button}: pressione {key}.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The command that sends every card home</comment>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Every card can go home.</source>
        <translation>Todas as cartas podem subir.</translation>
    </message>
    <message>
        <source>Copy challenge</source>
        <translation>Copiar desafio</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar link</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vitória!</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>The command</comment>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>This deal can be won from the start.</source>
        <translation>Esta mão tem solução a partir do início.</translation>
    </message>
    <message>
        <source>This round comes to {money}.</source>
        <translation>Resultado desta partida: {money}.</translation>
    </message>
    <message>
        <source>No moves left that help</source>
        <translation>Não há mais jogadas úteis</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nova mão</translation>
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
        <translation>Ainda não há nenhuma mensagem.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Em pausa.</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Practice</source>
        <comment>A round outside the statistics</comment>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Tutor on</source>
        <comment>A mark in the bar: keep it short</comment>
        <translation>Com tutor</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under the round&apos;s clock</comment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Under a deal&apos;s number</comment>
        <translation>Mão</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>Under a date</comment>
        <translation>Do dia</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The sum of all Vegas rounds</comment>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>Tempo a bater</translation>
    </message>
    <message>
        <source>Moves to beat</source>
        <translation>Jogadas a bater</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>Under a sum of money</comment>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>Of winning, under a percentage</comment>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>Under Yes or No</comment>
        <translation>Tem solução</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>A mão de hoje espera por você.</translation>
    </message>
    <message>
        <source>Today’s deal is in progress.</source>
        <translation>A mão de hoje está em andamento.</translation>
    </message>
    <message>
        <source>Today’s deal is won.</source>
        <translation>A mão de hoje está ganha.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}: a mistake</source>
        <translation>Jogada {number}: um erro</translation>
    </message>
    <message>
        <source>Move {number}: a blunder</source>
        <translation>Jogada {number}: um erro grave</translation>
    </message>
    <message>
        <source>Move {number}: the losing move</source>
        <translation>Jogada {number}: a jogada fatal</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>Falta %n jogada</numerusform>
            <numerusform>Faltam %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>O início</translation>
    </message>
    <message>
        <source>After move {number} of {total}</source>
        <translation>Após a jogada {number} de {total}</translation>
    </message>
    <message>
        <source>A peek at the hidden cards</source>
        <translation>Uma espiada nas cartas fechadas</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>Ache uma jogada melhor e faça-a na mesa.</translation>
    </message>
    <message>
        <source>Find a way on, and play it on the table.</source>
        <translation>Ache um jeito de avançar e faça a jogada na mesa.</translation>
    </message>
    <message>
        <source>That is about as good as the coach’s move.</source>
        <translation>É mais ou menos tão boa quanto a jogada do treinador.</translation>
    </message>
    <message>
        <source>That is the coach’s move.</source>
        <translation>Essa é a jogada do treinador.</translation>
    </message>
    <message>
        <source>Right!</source>
        <comment>The player has found a good move</comment>
        <translation>Isso mesmo!</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Há uma jogada melhor</translation>
    </message>
    <message>
        <source>That is the move that you played.</source>
        <translation>Essa é a jogada que você fez.</translation>
    </message>
    <message>
        <source>It costs {amount}.</source>
        <translation>Isso custa {amount}.</translation>
    </message>
    <message>
        <source>There was a way on</source>
        <translation>Dava para avançar</translation>
    </message>
    <message>
        <source>Move {number}: a costly move</source>
        <translation>Jogada {number}: uma jogada custosa</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>Tentativa {number}</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Of a move: taken back</comment>
        <translation>Desfeita</translation>
    </message>
    <message>
        <source>Your move in the round</source>
        <translation>Sua jogada na partida</translation>
    </message>
    <message>
        <source>Stopping here</source>
        <translation>Parar aqui</translation>
    </message>
    <message>
        <source>You stopped here.</source>
        <translation>Você parou aqui.</translation>
    </message>
    <message>
        <source>You moved {move}.</source>
        <translation>Você moveu {move}.</translation>
    </message>
    <message>
        <source>You drew from the stock.</source>
        <translation>Você comprou do monte.</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>Você desvirou o descarte.</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Parar aqui</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Comprar do monte</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>Desvirar o descarte</translation>
    </message>
    <message>
        <source>Draw on, then move {move}</source>
        <translation>Seguir comprando e depois mover {move}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <comment>An order: {move} is a card and its place</comment>
        <translation>Mover {move}</translation>
    </message>
    <message>
        <source>Expected money</source>
        <translation>Ganho esperado</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chance de vencer</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>%n ponto de chance</numerusform>
            <numerusform>%n pontos de chance</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in {moves}</source>
        <translation>Ganha em {moves}</translation>
    </message>
    <message>
        <source>Lost after {moves}</source>
        <translation>Perdida após {moves}</translation>
    </message>
    <message>
        <source>Abandoned after {moves}</source>
        <translation>Abandonada após {moves}</translation>
    </message>
    <message>
        <source>{moves} so far</source>
        <translation>{moves} até agora</translation>
    </message>
    <message>
        <source>The figures go by the cards that you could see.</source>
        <translation>Os números se baseiam nas cartas que você podia ver.</translation>
    </message>
    <message>
        <source>In this round the habit cost {amount}, small slips included.</source>
        <translation>Nesta partida, esse hábito custou {amount}, contando as pequenas imprecisões.</translation>
    </message>
    <message>
        <source>The habit that cost most</source>
        <translation>O hábito que mais custou</translation>
    </message>
    <message>
        <source>Par, the solver’s shortest win, is {moves}.</source>
        <translation>O par, a vitória mais curta do solucionador, é de {moves}.</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>A sorte fez pouca diferença.</translation>
    </message>
    <message>
        <source>Luck was with you: the cards that turned up gave {amount}.</source>
        <translation>Você teve sorte: as cartas que saíram renderam {amount}.</translation>
    </message>
    <message>
        <source>Luck was against you: the cards that turned up took {amount}.</source>
        <translation>Você teve azar: as cartas que saíram tiraram {amount}.</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review: {deal}, {game}</source>
        <translation>Análise: {deal}, {game}</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Jogar daqui</translation>
    </message>
    <message>
        <source>Opens this table for practice.</source>
        <translation>Abre esta mesa para treino.</translation>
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
        <translation>&amp;Encerrar</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translation>Não há partidas em espera.</translation>
    </message>
    <message>
        <source>You can bring this round back until your next move.</source>
        <translation>Você pode recuperar esta partida até a sua próxima jogada.</translation>
    </message>
    <message>
        <source>A round waits until you end it.</source>
        <translation>Uma partida fica em espera até você encerrá-la.</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Ended: {round}.</source>
        <translation>Partida encerrada: {round}.</translation>
    </message>
</context>
<context>
    <name>SecondPress</name>
    <message>
        <source>Press the key again to go ahead.</source>
        <translation>Pressione a tecla de novo para continuar.</translation>
    </message>
    <message>
        <source>If the coach plays a move, a win won’t count for the daily streak or for records.</source>
        <translation>Se o treinador fizer uma jogada, a vitória não contará para a série diária nem para recordes.</translation>
    </message>
    <message>
        <source>Being shown how is help, so this deal would set no record.</source>
        <translation>Ver como vencer é ajuda, então esta mão não valeria recorde.</translation>
    </message>
    <message>
        <source>Asking if you can win is help, so this deal would set no record.</source>
        <translation>Perguntar se você pode vencer é ajuda, então esta mão não valeria recorde.</translation>
    </message>
    <message>
        <source>Going back to the last winnable move is help, so this deal would set no record.</source>
        <translation>Voltar à última jogada com solução é ajuda, então esta mão não valeria recorde.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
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
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>A heading: how the game looks</comment>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Feltro</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Verso das cartas</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>Naipes em quatro cores</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letras grandes</translation>
    </message>
    <message>
        <source>Stock and foundations at the sides</source>
        <translation>Monte e fundações nas laterais</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Disposição para canhotos</translation>
    </message>
    <message>
        <source>Plays it</source>
        <translation>Joga</translation>
    </message>
    <message>
        <source>Selects it</source>
        <translation>Seleciona</translation>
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
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A heading over some settings</comment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>A click on a card</source>
        <translation>Um clique na carta</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animação</translation>
    </message>
    <message>
        <source>Send safe cards home automatically</source>
        <translation>Subir as cartas seguras automaticamente</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Either of these two helps every round, so no win sets a record.</source>
        <translation>Estas duas opções contam como ajuda em todas as partidas, então nenhuma vitória vale recorde.</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>Sempre mostrar</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>O relógio</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>A pontuação</translation>
    </message>
    <message>
        <source>The money, in Vegas</source>
        <translation>O dinheiro, no Vegas</translation>
    </message>
    <message>
        <source>Whether I can still win</source>
        <translation>Se ainda posso vencer</translation>
    </message>
    <message>
        <source>My chance of winning</source>
        <translation>Minha chance de vencer</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>Não há texto na área de transferência.</translation>
    </message>
    <message>
        <source>Copied the link to this deal.</source>
        <translation>Link desta mão copiado.</translation>
    </message>
    <message>
        <source>A link holds up to 10,000 moves, and this round has more.</source>
        <translation>Um link comporta até 10.000 jogadas, e esta partida tem mais.</translation>
    </message>
    <message>
        <source>Copied the link to this position.</source>
        <translation>Link desta posição copiado.</translation>
    </message>
    <message>
        <source>Copied this table as text, hidden cards and all.</source>
        <translation>Mesa copiada como texto, incluindo as cartas fechadas.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Desafio copiado, para enviar a um amigo.</translation>
    </message>
    <message>
        <source>Copied your result to paste to a friend.</source>
        <translation>Resultado copiado, para enviar a um amigo.</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Notes on the round</source>
        <translation>Notas sobre a partida</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>Avaliação das jogadas</translation>
    </message>
    <message>
        <source>Judging the moves…</source>
        <translation>Avaliando as jogadas…</translation>
    </message>
    <message>
        <source>&amp;Judge the moves</source>
        <translation>&amp;Avaliar as jogadas</translation>
    </message>
    <message>
        <source>That counts as help: from then on, no win of this deal sets a record.</source>
        <translation>Isso conta como ajuda: daí em diante, nenhuma vitória nesta mão vale recorde.</translation>
    </message>
    <message>
        <source>There were too few choices to judge your play.</source>
        <translation>Não houve escolhas suficientes para avaliar seu jogo.</translation>
    </message>
    <message>
        <source>No move was a mistake, and there is still a way on.</source>
        <translation>Nenhuma jogada foi um erro, e ainda dá para avançar.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Você não cometeu erros.</translation>
    </message>
    <message>
        <source>No one move was a mistake, but small slips added up.</source>
        <translation>Nenhuma jogada foi um erro, mas pequenas imprecisões se acumularam.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Não foi possível terminar a análise.</translation>
    </message>
</context>
<context>
    <name>SittingDialog</name>
    <message>
        <source>The puzzle</source>
        <translation>O exercício</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <comment>The puzzle’s answer</comment>
        <translation>&amp;Ver a resposta</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>Exercício {number} de {total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The puzzles</comment>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>This puzzle could not be marked.</source>
        <translation>Não foi possível corrigir este exercício.</translation>
    </message>
</context>
<context>
    <name>SkillChart</name>
    <message>
        <source>Chart of skill over time: {first} on {day}, and {last} now</source>
        <translation>Gráfico da evolução da habilidade: {first} em {day} e {last} agora</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Skill</source>
        <translation>Habilidade</translation>
    </message>
    <message>
        <source>Between {low} and {high}, where the coach is 100.</source>
        <translation>Entre {low} e {high}; o treinador tem 100.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>Com base em %Ln escolha em {rounds}.</numerusform>
            <numerusform>Com base em %Ln escolhas em {rounds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>%Ln partida recente</numerusform>
            <numerusform>%Ln partidas recentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>Analisando mais %Ln partida…</numerusform>
            <numerusform>Analisando mais %Ln partidas…</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few choices to tell yet: {count} of the {least} that it takes.</source>
        <translation>Ainda há poucas escolhas para saber: {count} das {least} necessárias.</translation>
    </message>
    <message>
        <source>Each round is compared with the coach’s play when it ends. Moves that you had help with don’t count, nor do rounds from earlier releases.</source>
        <translation>Ao terminar, cada partida é comparada com o jogo do treinador. Não contam as jogadas em que você teve ajuda nem as partidas de versões anteriores.</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>No round of this game has ended yet. Each one will be listed here.</source>
        <translation>Nenhuma partida deste jogo terminou ainda. Todas vão aparecer aqui.</translation>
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
        <translation>&amp;Zerar…</translation>
    </message>
    <message>
        <source>&amp;Undo reset</source>
        <translation>&amp;Desfazer zeragem</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>A verb: judge a round’s moves</comment>
        <translation>&amp;Analisar</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <comment>Replay a round’s moves</comment>
        <translation>&amp;Rever</translation>
    </message>
    <message>
        <source>&amp;Play this deal again</source>
        <translation>&amp;Jogar esta mão de novo</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Copiar desafio</translation>
    </message>
    <message>
        <source>Judges each move. That counts as help with this deal.</source>
        <translation>Avalia cada jogada. Isso conta como ajuda nesta mão.</translation>
    </message>
    <message>
        <source>Merges another data file, or a backup, into this one.</source>
        <translation>Mescla outro arquivo de dados, ou um backup, com este.</translation>
    </message>
    <message>
        <source>Steps through the moves, with no judgements.</source>
        <translation>Percorre as jogadas, sem avaliá-las.</translation>
    </message>
    <message>
        <source>The moves of this round are damaged, so it can’t be shown.</source>
        <translation>As jogadas desta partida estão danificadas, e não é possível mostrá-la.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Desafio copiado, para enviar a um amigo.</translation>
    </message>
    <message>
        <source>CSV files with semicolons (*.csv)</source>
        <extracomment>What Excel expects where the decimal mark is a comma.</extracomment>
        <translation>Arquivos CSV com ponto e vírgula (*.csv)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Klondike data files (*.sqlite)</source>
        <translation>Arquivos de dados do Klondike (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>%n partida exportada para {file}</numerusform>
            <numerusform>%n partidas exportadas para {file}</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write {file}: {reason}</source>
        <translation>Não foi possível gravar {file}: {reason}</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its daily calendar.</source>
        <translation>Isso apaga os números, o histórico e o calendário desse jogo.</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its bank.</source>
        <translation>Isso apaga os números, o histórico e o saldo desse jogo.</translation>
    </message>
    <message>
        <source>This clears its figures and its history.</source>
        <translation>Isso apaga os números e o histórico desse jogo.</translation>
    </message>
    <message>
        <source>You can undo that, and unfinished rounds stay as they are.</source>
        <translation>Você pode desfazer isso, e as partidas inacabadas ficam como estão.</translation>
    </message>
    <message>
        <source>The reset was not undone: {reason}</source>
        <translation>A zeragem não foi desfeita: {reason}</translation>
    </message>
    <message>
        <source>The reset is undone.</source>
        <translation>A zeragem foi desfeita.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{game}”?</source>
        <translation>Zerar as estatísticas de “{game}”?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zerar</translation>
    </message>
    <message>
        <source>Nothing was reset: {reason}</source>
        <translation>Nada foi zerado: {reason}</translation>
    </message>
    <message>
        <source>The statistics of this game are reset.</source>
        <translation>As estatísticas deste jogo foram zeradas.</translation>
    </message>
</context>
<context>
    <name>StockStrip</name>
    <message>
        <source>The stock cards that you have seen. Drawing reaches the lit ones.</source>
        <translation>As cartas do monte que você viu. Comprando, você alcança as que estão acesas.</translation>
    </message>
    <message>
        <source>no card that you have seen</source>
        <comment>What drawing reaches</comment>
        <translation>nenhuma carta que você tenha visto</translation>
    </message>
    <message>
        <source>Stock strip. Drawing reaches: {cards}.</source>
        <translation>Faixa do monte. Ao alcance comprando: {cards}.</translation>
    </message>
    <message>
        <source>Once {card:the} is taken: {cards}.</source>
        <translation>Depois de pegar {card:the}: {cards}.</translation>
    </message>
    <message>
        <source>In order: {cards}.</source>
        <translation>Em ordem: {cards}.</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Costly moves</source>
        <translation>Jogadas custosas</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Jogada {number}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fim</translation>
    </message>
    <message>
        <source>It cost {amount}.</source>
        <translation>Custou {amount}.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Win rate</source>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>How many rounds</comment>
        <translation>Ganhas</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Série atual</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>Personal bests</comment>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The play money won or lost</comment>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Maior pontuação</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>How many rounds</comment>
        <translation>Disputadas</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Vitórias limpas</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>How many rounds</comment>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>First try</source>
        <comment>The share of rounds won at the first try</comment>
        <translation>De primeira</translation>
    </message>
    <message>
        <source>Won with no help, Restart or Undo, the first time that you played the deal.</source>
        <translation>Ganhas sem ajuda, Reiniciar nem Desfazer, na primeira vez que você jogou a mão.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>How many rounds</comment>
        <translation>Abandonadas</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>How many rounds</comment>
        <translation>Em espera</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Melhor série</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Menos jogadas</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Média por vitória</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Tempo total</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Por dificuldade</translation>
    </message>
    <message>
        <source>Only deals that name their difficulty count here.</source>
        <translation>Aqui só contam as mãos que indicam a dificuldade.</translation>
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
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardósia</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Treliça</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The player’s own picture</comment>
        <translation>A sua</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Escolher imagem…</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Picture of the table</source>
        <translation>Imagem da mesa</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Mesa de jogo</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>New record</source>
        <translation>Novo recorde</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>Passada {number} de {passes}</translation>
    </message>
    <message>
        <source>You have met this table before, in other suits and columns.</source>
        <translation>Você já viu esta mesa, com outros naipes e colunas.</translation>
    </message>
    <message>
        <source>This is from your own round of deal {number}.</source>
        <translation>Este exercício vem da sua partida com a mão {number}.</translation>
    </message>
    <message>
        <source>Play on until a new card would show. Drawing may be the best move.</source>
        <translation>Jogue até o ponto em que apareceria uma carta nova. Comprar pode ser a melhor jogada.</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>O que você jogaria?</translation>
    </message>
    <message>
        <source>Those moves go round in circles.</source>
        <translation>Essas jogadas andam em círculos.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>A resposta</translation>
    </message>
    <message>
        <source>The tempting move</source>
        <translation>A jogada tentadora</translation>
    </message>
    <message>
        <source>Right at the first try: {solved} of {total}.</source>
        <translation>Acertos de primeira: {solved} de {total}.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>%n exercício vai voltar daqui a um dia.</numerusform>
            <numerusform>%n exercícios vão voltar daqui a um dia.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep in mind</source>
        <translation>Para lembrar</translation>
    </message>
    <message>
        <source>That was the last puzzle</source>
        <translation>Esse foi o último exercício</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train</source>
        <comment>A verb: practise</comment>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>&amp;Solve five puzzles</source>
        <translation>Fazer cinco &amp;exercícios</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Exercícios</translation>
    </message>
    <message>
        <source>One habit each. Those that win most rounds come first.</source>
        <translation>Um hábito por lição. As que rendem mais vitórias vêm primeiro.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Your habit to work on</source>
        <translation>Seu hábito a corrigir</translation>
    </message>
    <message>
        <source>A new deal, with help, while your round waits. The tutor holds a costly move, says why, and lets you take it back.</source>
        <translation>Uma nova mão, com ajuda, enquanto sua partida espera. O tutor segura uma jogada custosa, explica por quê e deixa você voltar atrás.</translation>
    </message>
    <message>
        <source>&amp;Play with the tutor</source>
        <translation>&amp;Jogar com o tutor</translation>
    </message>
    <message>
        <source>The tutor</source>
        <translation>O tutor</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>%n exercício virá das suas próprias partidas.</numerusform>
            <numerusform>%n exercícios virão das suas próprias partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>%n exercício vai voltar para outra tentativa.</numerusform>
            <numerusform>%n exercícios vão voltar para outra tentativa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move where a worse one tempts.</source>
        <translation>Ache a melhor jogada quando uma pior é tentadora.</translation>
    </message>
    <message>
        <source>Seeing one of your own counts as a review of its deal.</source>
        <translation>Ver um exercício de uma partida sua conta como uma análise daquela mão.</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles too, once their rounds have ended.</source>
        <translation>Seus próprios erros também viram exercícios, depois que a partida termina.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the deal</source>
        <translation>Ir para o início</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Ir para o fim</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>Reproduzir as jogadas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>Take it back</source>
        <translation>Voltar atrás</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Tem certeza?</translation>
    </message>
    <message>
        <source>Moving {move} would cost about {amount}.</source>
        <translation>Mover {move} custaria cerca de {amount}.</translation>
    </message>
    <message>
        <source>Drawing would cost about {amount}.</source>
        <translation>Comprar custaria cerca de {amount}.</translation>
    </message>
    <message>
        <source>Turning the waste over would cost about {amount}.</source>
        <translation>Desvirar o descarte custaria cerca de {amount}.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Jogada cancelada.</translation>
    </message>
    <message>
        <source>The tutor is off.</source>
        <translation>O tutor está desligado.</translation>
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
        <translation>Ocorreu um erro interno no Klondike. Sua partida está salva.</translation>
    </message>
    <message>
        <source>Something went wrong inside Klondike.</source>
        <translation>Ocorreu um erro interno no Klondike.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Os detalhes estão em {path}</translation>
    </message>
    <message>
        <source>Saving works again, and has caught up</source>
        <translation>O salvamento voltou a funcionar e está em dia</translation>
    </message>
    <message>
        <source>Not saving: {path} is from a newer Klondike.</source>
        <translation>Sem salvar: {path} é de um Klondike mais novo.</translation>
    </message>
    <message>
        <source>Not saving for now: {path} can’t be written to.</source>
        <translation>Sem salvar por enquanto: não é possível gravar em {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: the disk is full.</source>
        <translation>Sem salvar por enquanto: o disco está cheio.</translation>
    </message>
    <message>
        <source>Not saving for now: another program has locked {path}.</source>
        <translation>Sem salvar por enquanto: outro programa bloqueou {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: {detail} ({path}).</source>
        <translation>Sem salvar por enquanto: {detail} ({path}).</translation>
    </message>
    <message>
        <source>You can play on, but quitting now would lose those moves.</source>
        <translation>Você pode continuar, mas perderá essas jogadas se sair agora.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, so the latest backup is in use.</source>
        <translation>Seus jogos salvos tinham sumido, então o último backup está em uso.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, and there was no good backup.</source>
        <translation>Seus jogos salvos tinham sumido, e não havia backup válido.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the latest backup is in use and the damaged file is kept as {path}</source>
        <translation>Seus jogos salvos estavam danificados, então o último backup está em uso e o arquivo danificado foi guardado como {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no good backup, so they start afresh and the damaged file is kept as {path}</source>
        <translation>Seus jogos salvos estavam danificados e não havia backup válido, então tudo recomeça do zero e o arquivo danificado foi guardado como {path}</translation>
    </message>
    <message>
        <source>One saved round could not be read, and is set aside in {path}</source>
        <translation>Uma partida salva não pôde ser lida e foi separada em {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been mended. The damaged file is kept as {path}</source>
        <translation>Seus jogos salvos estavam danificados e foram reparados. O arquivo danificado foi guardado como {path}</translation>
    </message>
    <message>
        <source>The setting “{name}” could not be read, and is back to its default.</source>
        <translation>A configuração “{name}” não pôde ser lida e voltou ao padrão.</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message>
        <source>Move {move}.</source>
        <translation>Mova {move}.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Compre do monte.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Desvire o descarte.</translation>
    </message>
    <message>
        <source>Peeking at the hidden cards. {advice}</source>
        <translation>Espiando as cartas fechadas. {advice}</translation>
    </message>
    <message>
        <source>Next best. {advice}</source>
        <translation>Próxima opção. {advice}</translation>
    </message>
    <message>
        <source>The cards that you have seen show that this round can’t be won.</source>
        <translation>As cartas que você viu mostram que não dá para vencer esta partida.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Jogada feita: {move}.</translation>
    </message>
    <message>
        <source>Drew from the stock.</source>
        <translation>Compra feita.</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Descarte desvirado.</translation>
    </message>
    <message>
        <source>Yes: this round can still be won.</source>
        <translation>Sim: ainda dá para vencer esta partida.</translation>
    </message>
    <message>
        <source>No: this round can no longer be won.</source>
        <translation>Não: já não dá para vencer esta partida.</translation>
    </message>
    <message>
        <source>The solver could not tell if this round can be won.</source>
        <translation>O solucionador não conseguiu dizer se dá para vencer esta partida.</translation>
    </message>
    <message>
        <source>This deal could never be won. No move of yours lost it.</source>
        <translation>Esta mão nunca teve solução. Nenhuma jogada sua a pôs a perder.</translation>
    </message>
    <message>
        <source>The coach’s files are missing or damaged, so it can give no hints or reviews. Installing the game again will mend that.</source>
        <translation>Os arquivos do treinador estão faltando ou danificados, então ele não pode dar dicas nem fazer análises. Instalar o jogo de novo resolve isso.</translation>
    </message>
    <message>
        <source>Move {number}, or a later one, lost the round.</source>
        <translation>A partida foi perdida na jogada {number} ou depois.</translation>
    </message>
    <message>
        <source>Move {number} lost the round: {move}.</source>
        <translation>A partida foi perdida na jogada {number}: {move}.</translation>
    </message>
    <message>
        <source>Move {number}, a draw, lost the round.</source>
        <translation>A partida foi perdida na jogada {number}, uma compra.</translation>
    </message>
    <message>
        <source>Bad luck: you could not have known.</source>
        <translation>Azar: você não tinha como saber.</translation>
    </message>
    <message>
        <source>To keep the win, draw.</source>
        <translation>Para manter a vitória, compre.</translation>
    </message>
    <message>
        <source>To keep the win, draw on and then move {move}.</source>
        <translation>Para manter a vitória, siga comprando e depois mova {move}.</translation>
    </message>
    <message>
        <source>To keep the win, move {move}.</source>
        <translation>Para manter a vitória, mova {move}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>paus</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>ouros</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>copas</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>espadas</translation>
    </message>
    <message>
        <source>ace of {suit}|the: the ace of {suit}</source>
        <extracomment>The plain name, then labelled forms. A sentence asks for one as {card:the}, or with a capital as {card:The}. Add whichever your language needs, such as &quot;acc&quot;.</extracomment>
        <translation>ás de {suit}|the: o ás de {suit}</translation>
    </message>
    <message>
        <source>2 of {suit}|the: the 2 of {suit}</source>
        <translation>2 de {suit}|the: o 2 de {suit}</translation>
    </message>
    <message>
        <source>3 of {suit}|the: the 3 of {suit}</source>
        <translation>3 de {suit}|the: o 3 de {suit}</translation>
    </message>
    <message>
        <source>4 of {suit}|the: the 4 of {suit}</source>
        <translation>4 de {suit}|the: o 4 de {suit}</translation>
    </message>
    <message>
        <source>5 of {suit}|the: the 5 of {suit}</source>
        <translation>5 de {suit}|the: o 5 de {suit}</translation>
    </message>
    <message>
        <source>6 of {suit}|the: the 6 of {suit}</source>
        <translation>6 de {suit}|the: o 6 de {suit}</translation>
    </message>
    <message>
        <source>7 of {suit}|the: the 7 of {suit}</source>
        <translation>7 de {suit}|the: o 7 de {suit}</translation>
    </message>
    <message>
        <source>8 of {suit}|the: the 8 of {suit}</source>
        <translation>8 de {suit}|the: o 8 de {suit}</translation>
    </message>
    <message>
        <source>9 of {suit}|the: the 9 of {suit}</source>
        <translation>9 de {suit}|the: o 9 de {suit}</translation>
    </message>
    <message>
        <source>10 of {suit}|the: the 10 of {suit}</source>
        <translation>10 de {suit}|the: o 10 de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}|the: the jack of {suit}</source>
        <translation>valete de {suit}|the: o valete de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}|the: the queen of {suit}</source>
        <translation>dama de {suit}|the: a dama de {suit}</translation>
    </message>
    <message>
        <source>king of {suit}|the: the king of {suit}</source>
        <translation>rei de {suit}|the: o rei de {suit}</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>none</source>
        <translation>sem dados</translation>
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
        <translation>Jogar antes de olhar</translation>
    </message>
    <message>
        <source>Look through the stock before you choose: it comes round again.</source>
        <translation>Percorra o monte antes de escolher: ele passa de novo.</translation>
    </message>
    <message>
        <source>Building with no plan</source>
        <translation>Empilhar sem plano</translation>
    </message>
    <message>
        <source>While you have a plan, take only the waste cards that it needs.</source>
        <translation>Enquanto tiver um plano, pegue do descarte só as cartas de que ele precisa.</translation>
    </message>
    <message>
        <source>Shifting the stock</source>
        <translation>Deslocar o monte</translation>
    </message>
    <message>
        <source>Before you take or leave a card, see which will come up after it.</source>
        <translation>Antes de pegar ou deixar uma carta, veja quais vão sair depois.</translation>
    </message>
    <message>
        <source>The wrong card for a place</source>
        <translation>Dar o lugar à carta errada</translation>
    </message>
    <message>
        <source>When two cards want one place, give it to the one that frees more.</source>
        <translation>Quando duas cartas disputam um lugar, prefira a que libera mais.</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translation>O rei errado</translation>
    </message>
    <message>
        <source>Keep an empty column for the king that frees the most cards.</source>
        <translation>Guarde uma coluna vazia para o rei que libera mais cartas.</translation>
    </message>
    <message>
        <source>Going home too soon</source>
        <translation>Subir cedo demais</translation>
    </message>
    <message>
        <source>Send low cards home, but keep higher ones for others to lie on.</source>
        <translation>Suba as cartas baixas, mas guarde as mais altas para pôr outras em cima.</translation>
    </message>
    <message>
        <source>Missing a move</source>
        <translation>Deixar passar uma jogada</translation>
    </message>
    <message>
        <source>Before you draw, look for a way to turn up a card, even a long one.</source>
        <translation>Antes de comprar, procure um caminho, mesmo longo, para abrir uma carta.</translation>
    </message>
    <message>
        <source>Giving up too soon</source>
        <translation>Desistir cedo demais</translation>
    </message>
    <message>
        <source>Before you give up, try every card, then splitting a run or bringing a card down.</source>
        <translation>Antes de desistir, teste cada carta e depois tente dividir uma sequência ou descer uma carta.</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Ver a lição</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>This installs Klondike {version} for you and adds it to the Start menu.</source>
        <translation>O Klondike {version} será instalado para você e adicionado ao menu Iniciar.</translation>
    </message>
    <message>
        <source>If you have played before, your games and statistics are kept.</source>
        <translation>Se você já jogou antes, suas partidas e estatísticas serão mantidas.</translation>
    </message>
    <message>
        <source>Play Klondike</source>
        <translation>Jogar Klondike</translation>
    </message>
    <message>
        <source>Klondike will be removed. Your games and statistics are kept.</source>
        <translation>O Klondike será removido. Suas partidas e estatísticas serão mantidas.</translation>
    </message>
    <message>
        <source>Klondike needs Windows 10, version 1809, or later.</source>
        <translation>O Klondike requer o Windows 10, versão 1809, ou mais recente.</translation>
    </message>
    <message>
        <source>Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11.</source>
        <translation>O Klondike requer Windows de 64 bits. Em um processador Arm, requer o Windows 11.</translation>
    </message>
    <message>
        <source>Klondike is running. Close it, then choose Retry.</source>
        <extracomment>Retry is the button as Windows names it.</extracomment>
        <translation>O Klondike está aberto. Feche-o e escolha Repetir.</translation>
    </message>
    <message>
        <source>Klondike is still running.</source>
        <translation>O Klondike ainda está aberto.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Build only for a plan</source>
        <translation>Só empilhe com um plano</translation>
    </message>
    <message>
        <source>You win by turning up the face-down cards. A “waiting” card lies right on one, and a “plan” is up to four moves that get it off. While you have a plan, draw past cards that it doesn’t need: each uses up a place.</source>
        <translation>Você vence abrindo as cartas fechadas. Uma carta “em espera” fica logo em cima de uma delas, e um “plano” a tira dali em até quatro jogadas. Enquanto tiver um plano, siga comprando e deixe passar as cartas de que ele não precisa: cada uma gasta um lugar.</translation>
    </message>
    <message>
        <source>With no plan, make one “spare move” and look again: play a stock card, send a card home to its foundation, or empty a column.</source>
        <translation>Sem plano, faça uma só “jogada de reserva” e olhe de novo: jogue uma carta do monte, suba uma carta para a fundação ou esvazie uma coluna.</translation>
    </message>
    <message>
        <source>Best is to put a card on a column where it could one day lead down to a waiting card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play the highest.</source>
        <translation>O melhor é pôr uma carta em uma coluna onde um dia ela possa levar, descendo, a uma carta em espera, como um 9 preto leva a um 6 vermelho. A segunda opção é subir uma carta. No empate, jogue a mais alta.</translation>
    </message>
    <message>
        <source>You draw past cards that fit, so a round takes more passes. In Three passes and Vegas, take what plays in the last pass: it won’t come again.</source>
        <translation>Você deixa passar cartas que encaixam, então a partida leva mais passadas. No Três passadas e no Vegas, pegue na última passada o que der para jogar: não vai sair de novo.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} encaixa, mas não abre nada. Siga comprando: {first:the} cria um lugar para {last:the}.</translation>
    </message>
    <message>
        <source>Find a plan</source>
        <translation>Ache um plano</translation>
    </message>
    <message>
        <source>Pick a waiting card, one right on top of a face-down card, and work backwards. Can it go home, or onto another column? If not, what does it need, and can you fetch that from the stock or uncover it?</source>
        <translation>Escolha uma carta em espera, logo em cima de uma carta fechada, e pense de trás para a frente. Ela pode subir, ou ir para outra coluna? Se não, do que ela precisa? Dá para buscar essa carta no monte ou liberá-la?</translation>
    </message>
    <message>
        <source>A plan has up to four card moves, of any kind, counting the last. Draws don’t count, even if the stock must go round. Find the shortest plans for each column, choose one, and play it through.</source>
        <translation>Um plano tem até quatro jogadas de cartas, de qualquer tipo, contando a última. As compras não contam, mesmo que o monte tenha de dar a volta. Ache os planos mais curtos de cada coluna, escolha um e jogue-o até o fim.</translation>
    </message>
    <message>
        <source>Then start again, always in this order: low cards home, a plan, and only with no plan a spare move.</source>
        <translation>Depois recomece, sempre nesta ordem: subir as cartas baixas, um plano e, só se não houver plano, uma jogada de reserva.</translation>
    </message>
    <message>
        <source>Planning takes time on the clock.</source>
        <translation>Planejar leva tempo, e o relógio corre.</translation>
    </message>
    <message>
        <source>{last:The} has nowhere to go. But {first:the} and then {second:the}, both from the stock, make it a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{last:The} não tem para onde ir. Mas, saindo do monte, {first:the} e depois {second:the} criam o lugar que falta.</translation>
    </message>
    <message>
        <source>Try two tricks before you stop</source>
        <translation>Tente dois truques antes de parar</translation>
    </message>
    <message>
        <source>Split a run: move part of it to another column, so that the card it lay on can go home.</source>
        <translation>Dividir uma sequência: mova parte dela para outra coluna, para que a carta que estava embaixo possa subir.</translation>
    </message>
    <message>
        <source>Bring a card down: take the top card of a foundation back to a column, to hold a card that is in your way.</source>
        <translation>Descer uma carta: devolva a uma coluna a carta de cima de uma fundação, para receber outra que está atrapalhando.</translation>
    </message>
    <message>
        <source>Either trick can be a step in any plan. With no plan and no spare move, use them to find the shortest way, in up to four moves, to play a stock card, get one more card home than you had, or empty a column. Don’t give up while there is one.</source>
        <translation>Os dois truques podem ser um passo de qualquer plano. Sem plano nem jogada de reserva, use-os para achar o jeito mais curto, em até quatro jogadas, de jogar uma carta do monte, ter nas fundações uma carta a mais que antes ou esvaziar uma coluna. Não desista enquanto houver um.</translation>
    </message>
    <message>
        <source>Bringing a card down costs 15 points of score.</source>
        <translation>Descer uma carta tira 15 pontos do placar.</translation>
    </message>
    <message>
        <source>It looks like the end. But bring {first:the} down from its foundation, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>Parece o fim. Mas desça {first:the} da fundação, e {last:the} ganha um lugar.</translation>
    </message>
    <message>
        <source>Choose between plans</source>
        <translation>Escolha entre planos</translation>
    </message>
    <message>
        <source>Twins are the two cards of one rank and colour, such as the black 7s. They want the same places. So it is a risk to move a card onto a column while you haven’t seen its twin, which may turn up and find its place gone.</source>
        <translation>Gêmeas são as duas cartas de mesmo valor e cor, como os 7 pretos. Elas disputam os mesmos lugares. Por isso é um risco mover uma carta para uma coluna sem ter visto a gêmea dela, que pode aparecer e achar o lugar ocupado.</translation>
    </message>
    <message>
        <source>Count each plan’s risks, leaving out its last move, and choose the plan with the fewest. Of equals, dig in the column with the most face-down cards. Only after that, prefer the shorter plan.</source>
        <translation>Conte os riscos de cada plano, sem a última jogada dele, e escolha o que tiver menos. No empate, abra a coluna com mais cartas fechadas. Só depois disso prefira o plano mais curto.</translation>
    </message>
    <message>
        <source>When either twin would do, build the one whose foundation is lower. The other may go home sooner.</source>
        <translation>Quando qualquer das gêmeas servir, empilhe a que tem a fundação mais baixa. A outra talvez suba antes.</translation>
    </message>
    <message>
        <source>The best plan is often not the quickest, so this adds moves.</source>
        <translation>Muitas vezes o melhor plano não é o mais rápido, então as jogadas aumentam.</translation>
    </message>
    <message>
        <source>{tempting:The} and {last:the} want the same place. Give it to {last:the}, which covers more face-down cards.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} e {last:the} disputam o mesmo lugar. Fique com {last:the}, que cobre mais cartas fechadas.</translation>
    </message>
    <message>
        <source>Count in threes</source>
        <translation>Conte de três em três</translation>
    </message>
    <message>
        <source>In draw 3, only every third card comes up, and the last. Taking one shifts all those after it, so a plan may take a card just to bring up another.</source>
        <translation>Na compra 3, só sai uma a cada três cartas, e a última. Pegar uma desloca todas as seguintes, então um plano pode pegar uma carta só para fazer outra sair.</translation>
    </message>
    <message>
        <source>Before a spare move, picture the next pass from its start. How many of the cards that come up could go home or onto a column? Make the move that leaves the most. Of equals, take the stock card nearest the end. This comes before all other advice on spare moves.</source>
        <translation>Antes de uma jogada de reserva, imagine a próxima passada desde o início. Das cartas que saem, quantas poderiam subir ou ir para uma coluna? Faça a jogada que deixa mais delas. No empate, pegue a carta do monte mais perto do fim. Isso vem antes de qualquer outro conselho sobre jogadas de reserva.</translation>
    </message>
    <message>
        <source>The same count decides between plans of equal risk, depth and length.</source>
        <translation>A mesma conta decide entre planos de igual risco, profundidade e tamanho.</translation>
    </message>
    <message>
        <source>Counting takes time, though the stock strip helps. From the third time that you turn the waste over, each costs 20 points of score.</source>
        <translation>Contar leva tempo, embora a faixa do monte ajude. Da terceira vez em diante, desvirar o descarte tira 20 pontos do placar a cada vez.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but take {first:the} instead. That shifts the stock so that {second:the} comes up, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} encaixa, mas prefira pegar {first:the}. Isso desloca o monte, de modo que sai {second:the}, e {last:the} ganha um lugar.</translation>
    </message>
    <message>
        <source>Don’t rush to make or fill a space</source>
        <translation>Sem pressa para abrir ou ocupar uma vaga</translation>
    </message>
    <message>
        <source>Only a king can fill an empty column. Emptying one early gains nothing, and leaves you one place fewer to build on. Filling it early may shut out the king that you need.</source>
        <translation>Só um rei pode ocupar uma coluna vazia. Esvaziá-la cedo não rende nada e deixa você com um lugar a menos para empilhar. Ocupá-la cedo pode deixar de fora o rei de que você precisa.</translation>
    </message>
    <message>
        <source>So while you have a plan, make or fill a space only as one of its steps. The plan then picks your king: a red king takes a black queen, then a red jack.</source>
        <translation>Então, enquanto tiver um plano, só abra ou ocupe uma vaga se for um dos passos dele. Assim o plano escolhe o seu rei: um rei vermelho recebe uma dama preta, e depois um valete vermelho.</translation>
    </message>
    <message>
        <source>With no plan, either can be your spare move. But a king is the last choice there, unless it could one day lead down to a waiting card.</source>
        <translation>Sem plano, qualquer das duas coisas pode ser sua jogada de reserva. Mas aí um rei é a última opção, a menos que um dia possa levar, descendo, a uma carta em espera.</translation>
    </message>
    <message>
        <source>Nothing but patience: a column may stand empty for a while.</source>
        <translation>Só paciência: uma coluna pode ficar vazia por um tempo.</translation>
    </message>
    <message>
        <source>{tempting:The} could have the only space. Keep it for {first:the}, which gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} poderia ocupar a única vaga. Guarde-a para {first:the}, que cria um lugar para {last:the}.</translation>
    </message>
    <message>
        <source>Send only low cards home at once</source>
        <translation>Suba logo só as cartas baixas</translation>
    </message>
    <message>
        <source>A card is low if it is at most two ranks above your lowest foundation. Aces and twos always are. Once all four aces are home, threes are low too.</source>
        <translation>Uma carta é baixa se está no máximo dois valores acima da sua fundação mais baixa. Os ases e os 2 sempre são. Depois que os quatro ases sobem, os 3 também são baixos.</translation>
    </message>
    <message>
        <source>Send low cards home from the columns before you look for a plan. In draw 1, fetch them from the stock too. In draw 3, leave those for a plan or a spare move: each is a way to shift the stock.</source>
        <translation>Suba as cartas baixas das colunas antes de procurar um plano. Na compra 1, busque-as também no monte. Na compra 3, deixe as do monte para um plano ou uma jogada de reserva: cada uma é um jeito de deslocá-lo.</translation>
    </message>
    <message>
        <source>Higher cards stay, since a black 5 may be the only place for a red 4. Send one home only in a plan, or as a spare move.</source>
        <translation>As cartas mais altas ficam, pois um 5 preto pode ser o único lugar para um 4 vermelho. Só suba uma delas em um plano, ou como jogada de reserva.</translation>
    </message>
    <message>
        <source>Your score rises later. In Vegas, send home all that you can before you end a round.</source>
        <translation>Seus pontos vêm mais tarde. No Vegas, suba tudo o que puder antes de encerrar uma partida.</translation>
    </message>
    <message>
        <source>{tempting:The} could go home, but it is the only place for {last:the}.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} poderia subir, mas é o único lugar para {last:the}.</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Olhe antes de jogar</translation>
    </message>
    <message>
        <source>Before your first move, draw through the whole stock and play nothing, not even an ace. When you turn the waste over, the cards come back in the same order.</source>
        <translation>Antes da primeira jogada, percorra o monte todo sem jogar nada, nem mesmo um ás. Quando você desvira o descarte, as cartas voltam na mesma ordem.</translation>
    </message>
    <message>
        <source>Now you know what the stock holds, and so which cards are still face down. Your plans can use any card that will come up, and you can choose the best plan instead of the first. The stock strip remembers the cards for you.</source>
        <translation>Agora você sabe o que há no monte e, portanto, quais cartas ainda estão fechadas. Seus planos podem usar qualquer carta que vá sair, e você pode escolher o melhor plano em vez do primeiro. A faixa do monte lembra as cartas por você.</translation>
    </message>
    <message>
        <source>A look adds moves. In draw 1 it takes up to 100 points of score, though none at the start. In Three passes and Vegas it spends a pass, so never look in the last.</source>
        <translation>Olhar acrescenta jogadas. Na compra 1, tira até 100 pontos do placar, mas nenhum no começo. No Três passadas e no Vegas, gasta uma passada, então nunca faça isso na última.</translation>
    </message>
    <message>
        <source>{tempting:The} could move at once. But a look finds {first:the}, which gets {last:the} off the deepest column, so that plan goes first.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} poderia sair já. Mas, olhando, você acha {first:the}, que permite tirar {last:the} da coluna mais funda, então esse plano vem primeiro.</translation>
    </message>
</context>
<context>
    <name>links</name>
    <message>
        <source>Enter a deal number, a link or a table.</source>
        <translation>Digite o número de uma mão, um link ou uma mesa.</translation>
    </message>
    <message>
        <source>That is too long for a link or a table: the limit is 64 KiB.</source>
        <translation>É longo demais para um link ou uma mesa: o limite é 64 KiB.</translation>
    </message>
    <message>
        <source>There is no deal number or link in “{0}”.</source>
        <translation>Não há número de mão nem link em “{0}”.</translation>
    </message>
    <message>
        <source>A link looks like klondike://deal/617?draw=3.</source>
        <translation>Um link é assim: klondike://deal/617?draw=3.</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>“{0}” não é um número.</translation>
    </message>
    <message>
        <source>{0} is not a whole number.</source>
        <translation>{0} não é um número inteiro.</translation>
    </message>
    <message>
        <source>Deals run from 1 to 1,000,000, so there is no {0}.</source>
        <translation>As mãos vão de 1 a 1.000.000, então a {0} não existe.</translation>
    </message>
    <message>
        <source>There are two numbers here, {0} and {1}. Enter one.</source>
        <translation>Há dois números aqui, {0} e {1}. Digite só um.</translation>
    </message>
    <message>
        <source>There are two different links here. Enter one.</source>
        <translation>Há dois links diferentes aqui. Digite só um.</translation>
    </message>
    <message>
        <source>Draw is 1 or 3, not “{0}”.</source>
        <translation>A compra é 1 ou 3, não “{0}”.</translation>
    </message>
    <message>
        <source>This names both draw 1 and draw 3. Enter one.</source>
        <translation>O texto indica compra 1 e compra 3. Digite só uma.</translation>
    </message>
    <message>
        <source>The variant is classic, three-pass or vegas, not “{0}”.</source>
        <translation>A variante é classic, three-pass ou vegas, não “{0}”.</translation>
    </message>
    <message>
        <source>This names two variants, “{0}” and “{1}”. Enter one.</source>
        <translation>O texto indica duas variantes, “{0}” e “{1}”. Digite só uma.</translation>
    </message>
    <message>
        <source>“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”.</source>
        <translation>“{0}” não está claro. Escreva um jogo como “Vegas, draw 3”, e a passada de uma mesa como “pass 2”.</translation>
    </message>
    <message>
        <source>“{0}” does not go with this link. Enter one of them.</source>
        <translation>“{0}” não combina com este link. Digite só um dos dois.</translation>
    </message>
    <message>
        <source>That link has more than 10,000 moves.</source>
        <translation>Esse link tem mais de 10.000 jogadas.</translation>
    </message>
    <message>
        <source>Move {0} is cut off. Copy the whole link again.</source>
        <translation>A jogada {0} está cortada. Copie o link inteiro de novo.</translation>
    </message>
    <message>
        <source>Move {0}, “{1}”, is not a move.</source>
        <translation>A jogada {0}, “{1}”, não é uma jogada.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal in that deal.</source>
        <translation>A jogada {0}, {1}, não é permitida nessa mão.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal on that table.</source>
        <translation>A jogada {0}, {1}, não é permitida nessa mesa.</translation>
    </message>
    <message>
        <source>“{0}” is not a card. Cards look like 7D, 10H or QS.</source>
        <translation>“{0}” não é uma carta. As cartas são escritas como 7D, 10H ou QS.</translation>
    </message>
    <message>
        <source>Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4.</source>
        <translation>A carta {0}, “{1}”, não existe: os valores vão de 01 a 13, e os naipes, de 1 a 4.</translation>
    </message>
    <message>
        <source>{0} is there twice.</source>
        <translation>{0} aparece duas vezes.</translation>
    </message>
    <message>
        <source>{0} is there twice, and {1} is missing.</source>
        <translation>{0} aparece duas vezes, e falta {1}.</translation>
    </message>
    <message>
        <source>{0} is there twice: it is also home, under {1}.</source>
        <translation>{0} aparece duas vezes: também está na fundação, sob {1}.</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>Falta {0}.</translation>
    </message>
    <message>
        <source>These cards are missing: {0}.</source>
        <translation>Faltam estas cartas: {0}.</translation>
    </message>
    <message>
        <source>A table has 52 cards, and this one has {0}.</source>
        <translation>Uma mesa tem 52 cartas, e esta tem {0}.</translation>
    </message>
    <message>
        <source>A table has seven columns, and this one has {0}.</source>
        <translation>Uma mesa tem sete colunas, e esta tem {0}.</translation>
    </message>
    <message>
        <source>There is no line for column {0}.</source>
        <translation>Falta a linha da coluna {0}.</translation>
    </message>
    <message>
        <source>Columns run from 1 to 7, so there is no {0}.</source>
        <translation>As colunas vão de 1 a 7, então a {0} não existe.</translation>
    </message>
    <message>
        <source>“{0}” is there twice. Enter one table.</source>
        <translation>“{0}” aparece duas vezes. Digite só uma mesa.</translation>
    </message>
    <message>
        <source>“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”.</source>
        <translation>“{0}” não está em nenhuma pilha. Escreva a mesa em linhas, como “1: 7D” e “2: ?? AH”.</translation>
    </message>
    <message>
        <source>Column {0} is not a run: {1} can’t lie on {2}, unless that is face down.</source>
        <translation>A coluna {0} não é uma sequência: {1} não pode ficar sobre {2}, a menos que esta esteja fechada.</translation>
    </message>
    <message>
        <source>Column {0} must end in a face-up card.</source>
        <translation>A coluna {0} deve terminar em uma carta aberta.</translation>
    </message>
    <message>
        <source>Column {0} has an unknown card face up. Name it.</source>
        <translation>A coluna {0} tem uma carta aberta desconhecida. Diga qual é.</translation>
    </message>
    <message>
        <source>Column {0} has a face-down card on a face-up one.</source>
        <translation>A coluna {0} tem uma carta fechada sobre uma aberta.</translation>
    </message>
    <message>
        <source>Column {0} has more face-down cards than a deal leaves there.</source>
        <translation>A coluna {0} tem mais cartas fechadas do que recebe na distribuição.</translation>
    </message>
    <message>
        <source>The stock and waste hold 24 cards at most, and this table leaves them {0}.</source>
        <translation>O monte e o descarte comportam até 24 cartas, e esta mesa deixa {0} para eles.</translation>
    </message>
    <message>
        <source>A card that is home can’t be unknown. Name it.</source>
        <translation>Uma carta na fundação não pode ser desconhecida. Diga qual é.</translation>
    </message>
    <message>
        <source>Home names both {0} and {1}. Give each suit’s top card.</source>
        <translation>“home” traz tanto {0} quanto {1}. Indique a carta do topo de cada naipe.</translation>
    </message>
    <message>
        <source>This game has no pass “{0}”.</source>
        <translation>Este jogo não tem passada “{0}”.</translation>
    </message>
    <message>
        <source>This names both pass {0} and pass {1}. Enter one.</source>
        <translation>O texto indica a passada {0} e a passada {1}. Digite só uma.</translation>
    </message>
    <message>
        <source>This JSON is broken or cut off at “{0}”.</source>
        <translation>Este JSON está inválido ou cortado em “{0}”.</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply or too large for a table.</source>
        <translation>Este JSON tem níveis demais ou é grande demais para uma mesa.</translation>
    </message>
    <message>
        <source>This JSON has no “tableau piles”.</source>
        <translation>Este JSON não tem “tableau piles”.</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>Column {0}</source>
        <translation>Coluna {0}</translation>
    </message>
    <message>
        <source>Foundation of {0}</source>
        <extracomment>{0} is a suit, the same word as in a card&apos;s name.</extracomment>
        <translation>Fundação de {0}</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Monte</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>sem cartas</translation>
    </message>
    <message>
        <source>spent</source>
        <comment>Of a stock with no pass left</comment>
        <translation>esgotado</translation>
    </message>
    <message>
        <source>turns the waste over</source>
        <translation>desvira o descarte</translation>
    </message>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>sob %n carta</numerusform>
            <numerusform>sob %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>%n fechada</numerusform>
            <numerusform>%n fechadas</numerusform>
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
        <translation>passada {number} de {passes}</translation>
    </message>
    <message>
        <source>up to {card}</source>
        <extracomment>After a column&apos;s top card: the card at the base of its run.</extracomment>
        <translation>até {card:the}</translation>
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
            <numerusform>%n jogada</numerusform>
            <numerusform>%n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Sua mesa</translation>
    </message>
    <message>
        <source>Deal {0}</source>
        <comment>A noun, and its number</comment>
        <translation>Mão {0}</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <comment>Cards turned at a time: 1 or 3</comment>
        <translation>Compra {0}</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>Três passadas</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>{variant}, draw {draw}</source>
        <translation>{variant}, compra {draw}</translation>
    </message>
    <message>
        <source>Clean</source>
        <comment>A round played with no help</comment>
        <translation>Limpa</translation>
    </message>
    <message>
        <source>With help</source>
        <comment>A round in which the coach gave advice</comment>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Coach played</source>
        <comment>A round in which the coach played</comment>
        <translation>Treinador jogou</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>A kind of deal: any at random</comment>
        <translation>Qualquer</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Com solução</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Média</translation>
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
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>Seu melhor tempo!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <translation>Seu menor número de jogadas!</translation>
    </message>
    <message>
        <source>Your high score!</source>
        <translation>Sua maior pontuação!</translation>
    </message>
    <message>
        <source>Practice rounds stay out of the statistics.</source>
        <translation>Treinos não entram nas estatísticas.</translation>
    </message>
    <message>
        <source>A clean win.</source>
        <translation>Uma vitória limpa.</translation>
    </message>
    <message>
        <source>With help: it counts as a win, but sets no record.</source>
        <translation>Com ajuda: conta como vitória, mas não vale recorde.</translation>
    </message>
    <message>
        <source>Coach played: it counts as a win, but not for records or the daily streak.</source>
        <translation>O treinador jogou: conta como vitória, mas não para recordes nem para a série diária.</translation>
    </message>
    <message>
        <source>The coach played a move in this round. A win counts, but not for records or the daily streak.</source>
        <translation>O treinador fez uma jogada nesta partida. A vitória conta, mas não para recordes nem para a série diária.</translation>
    </message>
    <message>
        <source>You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets no record.</source>
        <translation>Você teve uma dica, uma espiada, uma análise ou o tutor nesta mão. A vitória conta, mas não vale recorde.</translation>
    </message>
    <message>
        <source>The tutor stops you before a costly move, and says why.</source>
        <translation>O tutor interrompe você antes de uma jogada custosa e explica por quê.</translation>
    </message>
    <message>
        <source>A win counts, but sets no record.</source>
        <translation>A vitória conta, mas não vale recorde.</translation>
    </message>
    <message>
        <source>The daily deal for {day} is yours.</source>
        <translation>A mão do dia {day} é sua.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Série: %n dia.</numerusform>
            <numerusform>Série: %n dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the challenge of {moves} in {time}!</source>
        <translation>Você superou o desafio de {moves} em {time}!</translation>
    </message>
    <message>
        <source>You beat the challenge’s {moves}, but not its {time}.</source>
        <translation>Você superou o desafio nas jogadas ({moves}), mas não no tempo ({time}).</translation>
    </message>
    <message>
        <source>You beat the challenge’s {time}, but not its {moves}.</source>
        <translation>Você superou o desafio no tempo ({time}), mas não nas jogadas ({moves}).</translation>
    </message>
    <message>
        <source>You tied the challenge of {moves} in {time}.</source>
        <translation>Você igualou o desafio de {moves} em {time}.</translation>
    </message>
    <message>
        <source>The challenge of {moves} in {time} stands.</source>
        <translation>O desafio de {moves} em {time} continua de pé.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}, with help.</source>
        <translation>Um amigo venceu esta mão em {moves} e {time}, com ajuda.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}.</source>
        <translation>Um amigo venceu esta mão em {moves} e {time}.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Consegue fazer melhor?</translation>
    </message>
    <message>
        <source>To beat: {moves} in {time}</source>
        <translation>A superar: {moves} em {time}</translation>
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
        <translation>Paciência</translation>
    </message>
    <message>
        <source>Solitaire that knows if you can still win</source>
        <extracomment>With no full stop.</extracomment>
        <translation>A paciência que sabe se você ainda pode vencer</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <extracomment>Words that find the game in that menu, each ended by a plain semicolon. Use any number.</extracomment>
        <translation>paciência;solitário;solitaire;cartas;baralho;</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The file could not be opened: {reason}</source>
        <translation>Não foi possível abrir o arquivo: {reason}</translation>
    </message>
    <message>
        <source>The picture could not be saved: {reason}</source>
        <translation>Não foi possível salvar a imagem: {reason}</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>Não é uma imagem JPEG, PNG, WebP, GIF ou BMP.</translation>
    </message>
    <message>
        <source>The file is too large: the most is {limit} MB.</source>
        <translation>O arquivo é grande demais: o máximo é {limit} MB.</translation>
    </message>
    <message>
        <source>The picture is too large, at {width} by {height}. The most is {limit} megapixels.</source>
        <translation>A imagem é grande demais: {width} por {height}. O máximo é {limit} megapixels.</translation>
    </message>
    <message>
        <source>WebP can’t be read on this system. Save it as a JPEG or PNG.</source>
        <translation>Este sistema não consegue ler WebP. Salve a imagem como JPEG ou PNG.</translation>
    </message>
    <message>
        <source>The picture is damaged, or only part of it is there.</source>
        <translation>A imagem está danificada ou incompleta.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Monte</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Fundações</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Compra 1</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <translation>Compra 3</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Imagens ({patterns})</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Escolher imagem</translation>
    </message>
    <message>
        <source>Where should this picture go?</source>
        <translation>Onde usar esta imagem?</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Feltro</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Verso das cartas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>{name} can’t be used</source>
        <translation>Não é possível usar {name}</translation>
    </message>
    <message>
        <source>The picture can’t be used</source>
        <translation>Não é possível usar a imagem</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Sua própria imagem</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{card:the} to its foundation</source>
        <translation>{card:the} para a fundação</translation>
    </message>
    <message>
        <source>{card:the} onto {under:the} in column {column}</source>
        <translation>{card:the} para a coluna {column}, sobre {under:the}</translation>
    </message>
    <message>
        <source>{card:the} to empty column {column}</source>
        <translation>{card:the} para a coluna vazia {column}</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Descarte desvirado.</translation>
    </message>
    <message>
        <source>Turned the waste over, for pass {number} of {passes}.</source>
        <translation>Descarte desvirado: passada {number} de {passes}.</translation>
    </message>
    <message>
        <source>Moved {move}, turning up {card:the}.</source>
        <translation>Você moveu {move}, abrindo {card:the}.</translation>
    </message>
    <message>
        <source>Moved {move}, uncovering {card:the}.</source>
        <translation>Você moveu {move}, liberando {card:the}.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Você moveu {move}.</translation>
    </message>
    <message>
        <source>Drew {0:the}.</source>
        <translation>Você comprou {0:the}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the}.</source>
        <translation>Você comprou {0:the}, sobre {1:the}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the} and {2:the}.</source>
        <translation>Você comprou {0:the}, sobre {1:the} e {2:the}.</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>Concluída com mais %n jogada.</numerusform>
            <numerusform>Concluída com mais %n jogadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>%n carta segura subiu.</numerusform>
            <numerusform>%n cartas seguras subiram.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>Desvirar o descarte custou %n ponto.</numerusform>
            <numerusform>Desvirar o descarte custou %n pontos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>Descer uma carta custou %n ponto.</numerusform>
            <numerusform>Descer uma carta custou %n pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Took back Finish.</source>
        <translation>Conclusão desfeita.</translation>
    </message>
    <message>
        <source>Took back a draw.</source>
        <translation>Compra desfeita.</translation>
    </message>
    <message>
        <source>Took back a move: {move}.</source>
        <translation>Jogada desfeita: {move}.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Você não está segurando nenhuma carta.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>Você pegou {card:the} com %n carta em cima.</numerusform>
            <numerusform>Você pegou {card:the} com %n cartas em cima.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card:the}.</source>
        <translation>Você pegou {card:the}.</translation>
    </message>
    <message>
        <source>{card:The} has no move.</source>
        <translation>{card:The} não tem para onde ir.</translation>
    </message>
    <message>
        <source>{card:The} has no other move.</source>
        <translation>{card:The} não tem outro lugar para ir.</translation>
    </message>
    <message>
        <source>Only a king can go in an empty column.</source>
        <translation>Só um rei pode ocupar uma coluna vazia.</translation>
    </message>
    <message>
        <source>{card:The} can’t go to its foundation yet.</source>
        <translation>{card:The} ainda não pode subir para a fundação.</translation>
    </message>
    <message>
        <source>There are no cards left to draw.</source>
        <translation>Não há mais cartas para comprar.</translation>
    </message>
    <message>
        <source>No card is safe to send home.</source>
        <translation>Não há cartas seguras para subir.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Não há nada para desfazer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Não há nada para refazer.</translation>
    </message>
    <message>
        <source>Finish needs every card face up and within reach.</source>
        <translation>Para concluir, todas as cartas devem estar abertas e ao alcance.</translation>
    </message>
    <message>
        <source>This round is won.</source>
        <translation>Esta partida está ganha.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Essa foi a última passada pelo monte.</translation>
    </message>
    <message>
        <source>{card:The} is on its foundation already.</source>
        <translation>{card:The} já está na fundação.</translation>
    </message>
    <message>
        <source>Cards can’t be put on the stock or the waste.</source>
        <translation>Não é possível pôr cartas no monte nem no descarte.</translation>
    </message>
    <message>
        <source>{card:The} can’t go on {under:the}.</source>
        <translation>{card:The} não pode ficar sobre {under:the}.</translation>
    </message>
    <message>
        <source>{card:The} could go, but that would shift the stock’s threes.</source>
        <translation>{card:The} poderia subir, mas isso deslocaria os grupos de três do monte.</translation>
    </message>
    <message>
        <source>{card:The} could go, but {other:the} may need to lie on it.</source>
        <translation>{card:The} poderia subir, mas {other:the} pode precisar ficar sobre essa carta.</translation>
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
        <translation>Fundações: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translation>As fundações estão vazias.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n carta nas fundações</numerusform>
            <numerusform>%n cartas nas fundações</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message>
        <source>With help: the tutor will stop you before a costly move.</source>
        <translation>Com ajuda: o tutor vai interromper você antes de uma jogada custosa.</translation>
    </message>
    <message>
        <source>Deal {number} had only Finish to go, and counts as a win.</source>
        <translation>Só faltava concluir a mão {number}, e ela conta como vitória.</translation>
    </message>
    <message>
        <source>Your practice is waiting.</source>
        <translation>Seu treino ficou em espera.</translation>
    </message>
    <message>
        <source>Your round of deal {number} is waiting.</source>
        <translation>Sua partida da mão {number} ficou em espera.</translation>
    </message>
    <message>
        <source>{deal}: {game}.</source>
        <translation>{deal}: {game}.</translation>
    </message>
    <message>
        <source>{deal}, as you left it.</source>
        <translation>{deal}, como você a deixou.</translation>
    </message>
    <message>
        <source>{deal}, from the start.</source>
        <translation>{deal}, desde o início.</translation>
    </message>
    <message>
        <source>{deal} is back, as you left it.</source>
        <translation>{deal} está de volta, como você a deixou.</translation>
    </message>
    <message>
        <source>This is practice, outside your statistics.</source>
        <translation>Isto é um treino, fora das suas estatísticas.</translation>
    </message>
    <message>
        <source>This is practice. The unknown cards were filled in at random.</source>
        <translation>Isto é um treino. As cartas desconhecidas foram sorteadas.</translation>
    </message>
    <message>
        <source>This is a practice copy.</source>
        <translation>Esta é uma cópia para treino.</translation>
    </message>
    <message>
        <source>The daily deal for {day}: {game}.</source>
        <translation>A mão do dia {day}: {game}.</translation>
    </message>
    <message>
        <source>Practice, deal {number}</source>
        <translation>Treino, mão {number}</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>Mesa de treino</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Mão do dia, {day}</translation>
    </message>
    <message>
        <source>no moves left</source>
        <translation>sem saída</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>Of a round that can be brought back</comment>
        <translation>substituída</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>agora mesmo</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>há %n minuto</numerusform>
            <numerusform>há %n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>há %n hora</numerusform>
            <numerusform>há %n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>há %n dia</numerusform>
            <numerusform>há %n dias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. {mark}. Can you beat that?</source>
        <extracomment>{mark} is “Clean”, “With help” or “Coach played”, standing alone.</extracomment>
        <translation>Venci a mão {number} da paciência Klondike ({game}) em {moves} e {time}. {mark}. Consegue fazer melhor?</translation>
    </message>
    <message>
        <source>{moves} (par {par})</source>
        <translation>{moves} (par {par})</translation>
    </message>
    <message>
        <source>Klondike daily, {day}</source>
        <translation>Klondike do dia, {day}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série: %n dia</numerusform>
            <numerusform>Série: %n dias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Spent</source>
        <comment>No pass is left. Keep it short.</comment>
        <translation>Esgotado</translation>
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
        <translation>Atualizando seus jogos salvos. Isso só acontece uma vez.</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Keep drawing until {card:the} comes up.</source>
        <translation>Siga comprando até sair {card:the}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}.</source>
        <extracomment>{card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.</extracomment>
        <translation>{card:The} cria um lugar para {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}, which turns up a card in column {column}.</source>
        <translation>{card:The} cria um lugar para {other:the}, que, ao sair, abre uma carta na coluna {column}.</translation>
    </message>
    <message>
        <source>Bringing {card:the} back down makes a place for {other:the}.</source>
        <translation>Descer {card:the} de volta cria um lugar para {other:the}.</translation>
    </message>
    <message>
        <source>Moving {card:the} clears a place for {other:the}.</source>
        <translation>Mover {card:the} libera um lugar para {other:the}.</translation>
    </message>
    <message>
        <source>Moving {card:the} frees {other:the} to go home.</source>
        <translation>Mover {card:the} libera {other:the} para subir.</translation>
    </message>
    <message>
        <source>Moving {card:the} empties a column for {other:the}.</source>
        <translation>Mover {card:the} esvazia uma coluna para {other:the}.</translation>
    </message>
    <message>
        <source>Sending {card:the} home lets {other:the} follow.</source>
        <translation>Subir {card:the} permite que {other:the} suba depois.</translation>
    </message>
    <message>
        <source>Taking {card:the} uncovers {other:the}, which drawing alone would not reach.</source>
        <translation>Pegar {card:the} libera {other:the}, que você não alcançaria só comprando.</translation>
    </message>
    <message>
        <source>Taking {card:the} shifts the stock, so that {other:the} comes up.</source>
        <translation>Pegar {card:the} desloca o monte, de modo que sai {other:the}.</translation>
    </message>
    <message>
        <source>That leads to turning up the card under {other:the}.</source>
        <extracomment>The card under it is the face-down one that it covers.</extracomment>
        <translation>Isso leva a abrir a carta que está sob {other:the}.</translation>
    </message>
    <message>
        <source>Playing {card:the} leads to turning up the card under {other:the}.</source>
        <translation>Jogar {card:the} leva a abrir a carta que está sob {other:the}.</translation>
    </message>
    <message>
        <source>The better plan plays {card:the}, and turns up the card under {other:the}.</source>
        <translation>Um plano melhor é jogar {card:the} e abrir a carta que está sob {other:the}.</translation>
    </message>
    <message>
        <source>The card under {other:the} can be turned up afterwards.</source>
        <translation>A carta que está sob {other:the} pode ser aberta depois.</translation>
    </message>
    <message>
        <source>From there the round can be won.</source>
        <translation>A partir daí, dá para vencer a partida.</translation>
    </message>
    <message>
        <source>This leads to a card that is still in the stock.</source>
        <translation>Isso leva a uma carta que ainda está no monte.</translation>
    </message>
    <message>
        <source>No card ever needs to lie on an ace or a 2, so {card:the} can go home.</source>
        <translation>Nenhuma carta jamais precisa ficar sobre um ás ou um 2, então {card:the} pode subir.</translation>
    </message>
    <message>
        <source>Both cards that could lie on {card:the} are home, so it is safe there too.</source>
        <translation>As duas cartas que poderiam ficar sobre {card:the} já subiram, então essa carta também pode subir sem risco.</translation>
    </message>
    <message>
        <source>No card needs {card:the} for a place any more, so it can go home.</source>
        <extracomment>That is, no card needs to be built on it.</extracomment>
        <translation>Nenhuma carta precisa mais ficar sobre {card:the}, que então pode subir.</translation>
    </message>
    <message>
        <source>Dig the deeper column first: more cards lie under {card:the} than under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Abra primeiro a coluna mais funda: há mais cartas sob {card:the} do que sob {other:the}.</translation>
    </message>
    <message>
        <source>No other card needs the place on {other:the}, so it is free to use.</source>
        <translation>Nenhuma outra carta precisa do lugar sobre {other:the}, então dá para usá-lo à vontade.</translation>
    </message>
    <message>
        <source>There is an empty column for every king that needs one, so use one.</source>
        <translation>Há uma coluna vazia para cada rei que precisa de uma, então use uma delas.</translation>
    </message>
    <message>
        <source>Turning up a card is worth more than keeping the place on {other:the}.</source>
        <translation>Abrir uma carta vale mais do que guardar o lugar sobre {other:the}.</translation>
    </message>
    <message>
        <source>An empty column is well spent on a king that turns up a card.</source>
        <translation>Uma coluna vazia é bem usada com um rei que abre uma carta.</translation>
    </message>
    <message>
        <source>Going home turns up a card without using a place in the columns.</source>
        <translation>Subir essa carta abre outra sem ocupar um lugar nas colunas.</translation>
    </message>
    <message>
        <source>This is the last pass, so take {card:the} before a draw buries it.</source>
        <translation>Esta é a última passada, então pegue {card:the} antes que uma compra cubra essa carta.</translation>
    </message>
    <message>
        <source>Passes are limited, so take {card:the} while it is on top.</source>
        <translation>As passadas são limitadas, então pegue {card:the} enquanto está por cima.</translation>
    </message>
    <message>
        <source>Each card that goes home pays, even if the round is lost.</source>
        <translation>Cada carta que sobe rende dinheiro, mesmo que a partida seja perdida.</translation>
    </message>
    <message>
        <source>See what the stock holds first: it will come round again.</source>
        <translation>Veja primeiro o que há no monte: ele vai passar de novo.</translation>
    </message>
    <message>
        <source>The stock still holds cards that have not been seen.</source>
        <translation>O monte ainda tem cartas que não foram vistas.</translation>
    </message>
    <message>
        <source>Watch for a way to move {card:the}: no column has more cards face down.</source>
        <translation>Fique de olho em um jeito de mover {card:the}: nenhuma coluna tem mais cartas fechadas do que essa.</translation>
    </message>
    <message>
        <source>{card:The} would take the only place for {other:the}.</source>
        <translation>{card:The} ocuparia o único lugar para {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would use up the place on {other:the}, which a hidden card may need.</source>
        <translation>{card:The} ocuparia o lugar sobre {other:the}, do qual uma carta oculta pode precisar.</translation>
    </message>
    <message>
        <source>Moving {card:the} would dig a shallower column than the one under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Mover {card:the} abriria uma coluna menos funda do que a que está sob {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which {other:the} needs.</source>
        <translation>{card:The} ocuparia a única coluna vazia, de que {other:the} precisa.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, but {other:the} needs the other colour.</source>
        <extracomment>{card} is a king, and {other} a queen that needs a king of the other colour.</extracomment>
        <translation>{card:The} ocuparia a única coluna vazia, mas {other:the} precisa de um rei da outra cor.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which another king may need more.</source>
        <translation>{card:The} ocuparia a única coluna vazia, de que outro rei pode precisar mais.</translation>
    </message>
    <message>
        <source>Moving {card:the} would empty a column with no king ready to fill it.</source>
        <translation>Mover {card:the} esvaziaria uma coluna sem nenhum rei pronto para ocupá-la.</translation>
    </message>
    <message>
        <source>Building {card:the} serves no plan yet: no column is waiting to move onto it.</source>
        <translation>Empilhar {card:the} ainda não serve a nenhum plano: nenhuma coluna está esperando para ir por cima.</translation>
    </message>
    <message>
        <source>{card:The} would cover {other:the}, which can soon go home.</source>
        <translation>{card:The} cobriria {other:the}, que logo pode subir.</translation>
    </message>
    <message>
        <source>{card:The} would go home while {other:the} may still need to lie on it.</source>
        <translation>{card:The} subiria enquanto {other:the} ainda pode precisar ficar sobre essa carta.</translation>
    </message>
    <message>
        <source>{card:The} would go home while a hidden card may still need to lie on it.</source>
        <translation>{card:The} subiria quando ainda pode fazer falta para receber uma carta oculta.</translation>
    </message>
    <message>
        <source>{card:The} is not yet safe at home: a card that could lie on it is still in play.</source>
        <translation>{card:The} ainda não pode subir sem risco: uma carta que poderia ficar por cima continua em jogo.</translation>
    </message>
    <message>
        <source>Going home, {card:the} would bury {other:the}, which has to come back down.</source>
        <translation>Ao subir, {card:the} cobriria {other:the}, que precisa descer de volta.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}.</source>
        <translation>Pegar {card:the} deslocaria o monte, e as compras não alcançariam mais {other:the}.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that {other:the} is not there when needed.</source>
        <translation>Pegar {card:the} deslocaria o monte, e {other:the} não estaria lá na hora em que fizesse falta.</translation>
    </message>
    <message>
        <source>Taking {card:the} now would change which stock cards come up, so it is better left.</source>
        <translation>Pegar {card:the} agora mudaria as cartas que saem do monte, então é melhor não pegar.</translation>
    </message>
    <message>
        <source>A draw would bury {card:the}, and drawing alone would never bring it back.</source>
        <translation>Uma compra cobriria {card:the}, que só com compras nunca mais voltaria.</translation>
    </message>
    <message>
        <source>Drawing past {card:the} means waiting for another pass, and passes are limited.</source>
        <translation>Comprar e deixar passar {card:the} obriga a esperar outra passada, e as passadas são limitadas.</translation>
    </message>
    <message>
        <source>See the whole stock before you take {card:the}, since that shifts the next pass.</source>
        <translation>Veja o monte todo antes de pegar {card:the}, pois isso desloca a próxima passada.</translation>
    </message>
    <message>
        <source>{card:The} comes up again in the next pass, so see the whole stock first.</source>
        <translation>{card:The} sai de novo na próxima passada, então veja primeiro o monte todo.</translation>
    </message>
    <message>
        <source>That move will still be open once you have seen the whole stock, so look first.</source>
        <translation>Essa jogada ainda será possível depois que você vir o monte todo, então olhe primeiro.</translation>
    </message>
    <message>
        <source>Moving {card:the} can wait, so see what another move turns up first.</source>
        <translation>Mover {card:the} pode esperar, então veja primeiro o que outra jogada abre.</translation>
    </message>
    <message>
        <source>The order matters: play {other:the} before {card:the}.</source>
        <translation>A ordem importa: jogue primeiro {other:the} e depois {card:the}.</translation>
    </message>
    <message>
        <source>Turn up a card before a draw buries {card:the}, which may then have a use.</source>
        <translation>Abra uma carta antes que uma compra cubra {card:the}, que aí pode ter utilidade.</translation>
    </message>
    <message>
        <source>Moving {card:the} would turn up no card, so leave it until there is a reason.</source>
        <translation>Mover {card:the} não abriria nenhuma carta, então espere até haver um motivo.</translation>
    </message>
    <message>
        <source>Moving {card:the} is about as good.</source>
        <translation>Mover {card:the} dá quase no mesmo.</translation>
    </message>
    <message>
        <source>The moves are close.</source>
        <translation>As jogadas quase se equivalem.</translation>
    </message>
    <message>
        <source>The coach can’t put the reason into words.</source>
        <translation>O treinador não consegue pôr o motivo em palavras.</translation>
    </message>
    <message>
        <source>Moving {card:the} turns up a card in column {column}.</source>
        <translation>Mover {card:the} abre uma carta na coluna {column}.</translation>
    </message>
</context>
</TS>
