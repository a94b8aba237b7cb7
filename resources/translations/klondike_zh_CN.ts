<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Klondike</source>
        <translation>关于 Klondike</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It makes no network connection.</source>
        <translation>采用 MIT 许可证的自由软件，不连接任何网络。</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>所用组件</translation>
    </message>
    <message>
        <source>The game’s icon</source>
        <translation>游戏图标</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>版本 {number}</translation>
    </message>
    <message>
        <source>Klondike</source>
        <translation>Klondike</translation>
    </message>
    <message>
        <source>Its method owes much to lonelybot, and to Solvitaire by Blake and Gent.</source>
        <translation>其算法大量借鉴了 lonelybot，以及 Blake 和 Gent 的 Solvitaire。</translation>
    </message>
    <message>
        <source>It is compiled, and runs at full speed.</source>
        <translation>已编译，可全速运行。</translation>
    </message>
    <message>
        <source>It is not compiled here, so it takes longer to answer.</source>
        <translation>在本机上未编译，因此回答较慢。</translation>
    </message>
    <message>
        <source>The full texts of the licences are in {folder}</source>
        <translation>许可证全文位于 {folder}</translation>
    </message>
    <message>
        <source>The packages carry the full texts in their “licences” folder.</source>
        <translation>许可证全文位于安装包的“licences”文件夹中。</translation>
    </message>
    <message>
        <source>PSF licence</source>
        <translation>PSF 许可证</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>公有领域</translation>
    </message>
    <message>
        <source>GPL v2, with exception</source>
        <translation>GPL v2，附例外条款</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New deal</source>
        <translation>新牌局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Daily deal…</source>
        <translation>每日牌局(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Open deal…</source>
        <translation>打开牌局(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the deal on the &amp;clipboard</source>
        <translation>打开剪贴板中的牌局(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择玩法</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>统计(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>Turn cards from the stock</comment>
        <translation>翻牌(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Send safe cards home</source>
        <translation>收起安全牌(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <comment>Play every card home</comment>
        <translation>一键完成(&amp;F)</translation>
    </message>
    <message>
        <source>Stoc&amp;k strip</source>
        <comment>A row of the stock’s cards</comment>
        <translation>牌堆一览(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Auto move</source>
        <translation>代走一步(&amp;A)</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>还能赢吗？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable move</source>
        <translation>退回最后有解的一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>演示解法(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>复盘(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <comment>A verb: practise</comment>
        <translation>训练(&amp;T)…</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>仍然这样走</translation>
    </message>
    <message>
        <source>Turn the tutor off</source>
        <translation>关闭陪练</translation>
    </message>
    <message>
        <source>Copy link to this &amp;deal</source>
        <translation>复制牌局链接(&amp;D)</translation>
    </message>
    <message>
        <source>Copy link to this &amp;position</source>
        <translation>复制局面链接(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;table as text</source>
        <translation>将牌面复制为文本(&amp;T)</translation>
    </message>
    <message>
        <source>Copy daily &amp;result</source>
        <translation>复制每日成绩(&amp;R)</translation>
    </message>
    <message>
        <source>Ro&amp;unds…</source>
        <translation>对局(&amp;U)…</translation>
    </message>
    <message>
        <source>Show a &amp;winning move</source>
        <translation>显示必胜的一步(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Play a winning move</source>
        <translation>代走必胜的一步(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>复制挑战(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>游戏说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Klondike</source>
        <translation>关于 Klondike(&amp;A)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Resume &amp;play</source>
        <translation>继续游戏(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Bring back my moves</source>
        <translation>找回我的进度(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Bring back deal {0}</source>
        <translation>找回牌局 {0}(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Bring back the replaced round</source>
        <translation>找回被替换的对局(&amp;B)</translation>
    </message>
    <message>
        <source>Back to &amp;my round</source>
        <translation>返回我的对局(&amp;M)</translation>
    </message>
    <message>
        <source>Back to &amp;my practice</source>
        <translation>返回我的练习(&amp;M)</translation>
    </message>
    <message>
        <source>Bac&amp;k to deal {0}</source>
        <translation>返回牌局 {0}(&amp;K)</translation>
    </message>
</context>
<context>
    <name>Attempts</name>
    <message>
        <source>Attempts</source>
        <translation>各次尝试</translation>
    </message>
    <message>
        <source>Attempt {number}: {moves} in {time}</source>
        <translation>第 {number} 次尝试：{moves}，用时 {time}</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Game bar</source>
        <translation>游戏栏</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Moves made</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>Luck of the cards</source>
        <translation>牌运</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>The stock strip is off.</source>
        <translation>牌堆一览已关闭。</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily deal</source>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>获胜天数</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <translation>本月获胜天数</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A button: play this day’s deal</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Month complete!</source>
        <translation>本月全胜！</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>%n 天中已胜 {won} 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>独立获胜</translation>
    </message>
</context>
<context>
    <name>Day</name>
    <message>
        <source>Won on the day</source>
        <translation>当天获胜</translation>
    </message>
    <message>
        <source>Won, but not for the streak</source>
        <translation>已获胜，但不计入连胜</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
</context>
<context>
    <name>DayPanel</name>
    <message>
        <source>&amp;Copy result</source>
        <translation>复制成绩(&amp;C)</translation>
    </message>
    <message>
        <source>You won this deal on the day.</source>
        <translation>你在当天赢下了这个牌局。</translation>
    </message>
    <message>
        <source>You won with Auto move, which doesn’t count for the streak.</source>
        <translation>你获胜时用了代走，不计入连胜。</translation>
    </message>
    <message>
        <source>You won this deal later, which doesn’t count for the streak.</source>
        <translation>你是事后赢下这个牌局的，不计入连胜。</translation>
    </message>
    <message>
        <source>Your round is in progress, as you left it.</source>
        <translation>对局正在进行，进度保持原样。</translation>
    </message>
    <message>
        <source>You can still win this deal, but past days don’t mend a streak.</source>
        <translation>你仍可赢下这个牌局，但补玩不能接上连胜。</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to keep your streak going.</source>
        <translation>今天的牌局有解。今天获胜即可延续连胜。</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to start a streak.</source>
        <translation>今天的牌局有解。今天获胜即可开启连胜。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>As in golf: the moves in the solver’s win</comment>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>Followed by a mark, such as Clean</comment>
        <translation>对局</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copied the result, to paste into a chat.</source>
        <translation>已复制成绩，可粘贴到聊天中。</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Go on showing the moves</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>One move back</comment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>One move on</comment>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Habits</source>
        <translation>习惯</translation>
    </message>
    <message>
        <source>The wins in 100 rounds that each has lately cost, and how often.</source>
        <translation>各习惯近来造成的损失（每 100 局少赢的局数）及出现次数。</translation>
    </message>
    <message>
        <source>What each has lately cost in a round, and how often.</source>
        <translation>每种习惯最近让你每局损失多少，以及出现的次数。</translation>
    </message>
    <message>
        <source>Too few choices to tell yet.</source>
        <translation>抉择次数太少，还无法判断。</translation>
    </message>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost}（%Ln 次）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>FigureLabel</name>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}：{value}</translation>
    </message>
</context>
<context>
    <name>GameButton</name>
    <message>
        <source>Game: {variant}, {detail}</source>
        <translation>玩法：{variant}，{detail}</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Draw mode</source>
        <translation>翻牌方式</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>Classic, Three passes or Vegas</comment>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>That loses nothing. Which card would you play?</source>
        <translation>这样没有损失。你会走哪张牌？</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <comment>The costly ones</comment>
        <translation>逐个查看</translation>
    </message>
    <message>
        <source>Find them first</source>
        <comment>The better moves</comment>
        <translation>先自己找</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>The next costly move</comment>
        <translation>下一处</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>The better move</comment>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Play it out</source>
        <comment>Show the better moves on the table</comment>
        <translation>演示后续</translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message>
        <source>A habit to work on</source>
        <translation>有待改进的习惯</translation>
    </message>
    <message>
        <source>No habit stands out.</source>
        <translation>没有明显的不良习惯。</translation>
    </message>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>在 {choices}中出现了 %Ln 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln 次抉择</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs you about {money} a round.</source>
        <translation>它让你每局损失约 {money}。</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>它让你每 100 局少赢约 %Ln 局。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>游戏说明</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History of rounds</source>
        <translation>对局历史</translation>
    </message>
    <message>
        <source>Won deal {deal}</source>
        <translation>牌局 {deal} 获胜</translation>
    </message>
    <message>
        <source>Lost deal {deal}</source>
        <translation>牌局 {deal} 失败</translation>
    </message>
    <message>
        <source>Abandoned deal {deal}</source>
        <translation>牌局 {deal} 放弃</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>A tag on a round of the daily deal</comment>
        <translation>每日</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n 次尝试</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 分</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Klondike is already running with the data in {0}, but does not answer. Close it and try again.</source>
        <translation>Klondike 已在运行并使用 {0} 中的数据，但没有响应。请将其关闭后重试。</translation>
    </message>
    <message>
        <source>Klondike is already running, and cannot be reached: {0}</source>
        <translation>Klondike 已在运行，但无法与其通信：{0}</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>The language will change when you close Settings.</source>
        <translation>语言将在关闭设置后更改。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <comment>A choice of language</comment>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>The lesson</source>
        <translation>课程内容</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>下一课(&amp;N)</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>第 {number} 课，共 {total} 课</translation>
    </message>
    <message>
        <source>Play the example</source>
        <translation>演示示例</translation>
    </message>
    <message>
        <source>Try its puzzles</source>
        <translation>做本课习题</translation>
    </message>
    <message>
        <source>Extra wins in 100 rounds, measured on a model pupil and not on people.</source>
        <translation>每 100 局多赢的局数，由模拟学员测得，并非来自真人。</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>LinkedText</name>
    <message>
        <source>Link: {text}.</source>
        <translation>链接：{text}。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>New deals &amp;are</source>
        <comment>Opens a list: Any, Easy…</comment>
        <translation>新牌局类型(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a &amp;game</source>
        <translation>选择玩法(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <comment>Opens a list: ways to use the hidden cards</comment>
        <translation>偷看(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <comment>A menu, and a noun</comment>
        <translation>走牌(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>分享(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>Your saved games are in reach again.</source>
        <translation>存档已可再次访问。</translation>
    </message>
    <message>
        <source>{file} is the file in use.</source>
        <translation>{file} 就是当前使用的文件。</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>正在读取 {file}…</translation>
    </message>
    <message>
        <source>Merging saved games: {share}</source>
        <translation>正在合并存档：{share}</translation>
    </message>
    <message>
        <source>{file} is merged.</source>
        <translation>已合并 {file}。</translation>
    </message>
    <message>
        <source>Another copy of your saved games came, and is merged with this one.</source>
        <translation>发现了另一份存档，已与当前存档合并。</translation>
    </message>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>新增了 %Ln 条成绩。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>同时并入了 %Ln 个未完成的对局。</numerusform>
        </translation>
    </message>
    <message>
        <source>It held nothing new.</source>
        <translation>其中没有新内容。</translation>
    </message>
    <message>
        <source>Could not merge {file}: {reason}</source>
        <translation>无法合并 {file}：{reason}</translation>
    </message>
    <message>
        <source>{file} is from a newer Klondike, so it was not merged.</source>
        <translation>{file} 来自更新版本的 Klondike，因此未合并。</translation>
    </message>
    <message>
        <source>{file} is not a Klondike data file, so it was not merged.</source>
        <translation>{file} 不是 Klondike 数据文件，因此未合并。</translation>
    </message>
    <message>
        <source>{file} is damaged, so it was not merged.</source>
        <translation>{file} 已损坏，因此未合并。</translation>
    </message>
</context>
<context>
    <name>Month</name>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Every day is won</source>
        <translation>每一天都已获胜</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <comment>The calendar’s title</comment>
        <translation>{year}年{month}</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Winnable again.</source>
        <translation>又有解了。</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>演示解法</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>新牌局</translation>
    </message>
    <message>
        <source>Peek</source>
        <comment>A button: look at the hidden cards</comment>
        <translation>偷看</translation>
    </message>
    <message>
        <source>Nothing more can be gained in this round.</source>
        <translation>本局已不会再有收获。</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>已继续。</translation>
    </message>
    <message>
        <source>Drag a card, or click it to play it.</source>
        <translation>拖动或单击一张牌即可走牌。</translation>
    </message>
    <message>
        <source>You have had help, so this round sets no record.</source>
        <translation>你得到过帮助，因此本局不能创造纪录。</translation>
    </message>
    <message>
        <source>Showing a way to win, on a practice copy.</source>
        <translation>正在演示一种解法（使用练习副本）。</translation>
    </message>
    <message>
        <source>Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.</source>
        <translation>方向键移动，Enter 走牌，D 翻牌，L 朗读牌桌。其余按键见 F1。</translation>
    </message>
    <message>
        <source>The coach has played: a win counts, but not for records or the daily streak. Undo at once to take that back.</source>
        <translation>教练已代走：获胜仍算数，但不计入纪录和每日连胜。立即撤销即可取消此标记。</translation>
    </message>
    <message>
        <source>Back to the last winnable move</source>
        <translation>退回最后有解的一步</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>The demonstration has stopped.</source>
        <translation>演示已停止。</translation>
    </message>
    <message>
        <source>This round is practice, so it stays out of your statistics.</source>
        <translation>本局是练习，因此不计入统计。</translation>
    </message>
    <message>
        <source>This is no dead end: there is still a way on.</source>
        <translation>这不是死局：还有路可走。</translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message>
        <source>Open deal</source>
        <translation>打开牌局</translation>
    </message>
    <message>
        <source>Deal number, link or table</source>
        <translation>牌局编号、链接或牌面</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>示例牌面</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Type a number from 1 to 1,000,000, paste a link, or write down your own table.</source>
        <translation>输入 1 到 1,000,000 的编号，粘贴链接，或写下你自己的牌面。</translation>
    </message>
    <message>
        <source>Opens this table ({game}) after {moves}, for practice.</source>
        <translation>打开此牌面（{game}）走完 {moves}后的局面，用于练习。</translation>
    </message>
    <message>
        <source>Opens this table ({game}) for practice.</source>
        <translation>打开此牌面（{game}），用于练习。</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}) after {moves}, for practice.</source>
        <translation>打开牌局 {deal}（{game}）走完 {moves}后的局面，用于练习。</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}), with {moves} and {time} to beat.</source>
        <translation>打开牌局 {deal}（{game}），挑战目标为 {moves}、{time}。</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}).</source>
        <translation>打开牌局 {deal}（{game}）。</translation>
    </message>
    <message>
        <source>The stock is on pass {0}.</source>
        <translation>牌堆正翻到第 {0} 轮。</translation>
    </message>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>%n 张未知的牌将随机补齐。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>{button}: press {key}.</source>
        <translation>{button}：按 {key}。</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The command that sends every card home</comment>
        <translation>一键完成</translation>
    </message>
    <message>
        <source>Every card can go home.</source>
        <translation>所有牌都可以收起了。</translation>
    </message>
    <message>
        <source>Copy challenge</source>
        <translation>复制挑战</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>The command</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>This deal can be won from the start.</source>
        <translation>这个牌局从头开始是有解的。</translation>
    </message>
    <message>
        <source>This round comes to {money}.</source>
        <translation>本局盈亏：{money}。</translation>
    </message>
    <message>
        <source>No moves left that help</source>
        <translation>已无有用的走法</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>新牌局</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ReadingKeys</name>
    <message>
        <source>There is no message yet.</source>
        <translation>还没有消息。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Practice</source>
        <comment>A round outside the statistics</comment>
        <translation>练习</translation>
    </message>
    <message>
        <source>Tutor on</source>
        <comment>A mark in the bar: keep it short</comment>
        <translation>陪练中</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under the round&apos;s clock</comment>
        <translation>用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Under a deal&apos;s number</comment>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>Under a date</comment>
        <translation>每日</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The sum of all Vegas rounds</comment>
        <translation>总盈亏</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>目标用时</translation>
    </message>
    <message>
        <source>Moves to beat</source>
        <translation>目标步数</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>Under a sum of money</comment>
        <translation>预期</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>Of winning, under a percentage</comment>
        <translation>胜算</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>Under Yes or No</comment>
        <translation>有解</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>今天的牌局等你来玩。</translation>
    </message>
    <message>
        <source>Today’s deal is in progress.</source>
        <translation>今天的牌局正在进行。</translation>
    </message>
    <message>
        <source>Today’s deal is won.</source>
        <translation>今天的牌局已获胜。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}: a mistake</source>
        <translation>第 {number} 步：失误</translation>
    </message>
    <message>
        <source>Move {number}: a blunder</source>
        <translation>第 {number} 步：严重失误</translation>
    </message>
    <message>
        <source>Move {number}: the losing move</source>
        <translation>第 {number} 步：致败的一步</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>还有 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>After move {number} of {total}</source>
        <translation>第 {number} 步之后，共 {total} 步</translation>
    </message>
    <message>
        <source>A peek at the hidden cards</source>
        <translation>偷看暗牌</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>找出更好的走法，并在牌桌上走出来。</translation>
    </message>
    <message>
        <source>Find a way on, and play it on the table.</source>
        <translation>找出一条出路，并在牌桌上走出来。</translation>
    </message>
    <message>
        <source>That is about as good as the coach’s move.</source>
        <translation>这和教练的走法差不多一样好。</translation>
    </message>
    <message>
        <source>That is the coach’s move.</source>
        <translation>这正是教练的走法。</translation>
    </message>
    <message>
        <source>Right!</source>
        <comment>The player has found a good move</comment>
        <translation>走对了！</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>还有更好的走法</translation>
    </message>
    <message>
        <source>That is the move that you played.</source>
        <translation>这就是你当时的走法。</translation>
    </message>
    <message>
        <source>It costs {amount}.</source>
        <translation>这一步会损失 {amount}。</translation>
    </message>
    <message>
        <source>There was a way on</source>
        <translation>当时还有路可走</translation>
    </message>
    <message>
        <source>Move {number}: a costly move</source>
        <translation>第 {number} 步：吃亏的一步</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>第 {number} 次尝试</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Of a move: taken back</comment>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Your move in the round</source>
        <translation>你在对局中的走法</translation>
    </message>
    <message>
        <source>Stopping here</source>
        <translation>就此收手</translation>
    </message>
    <message>
        <source>You stopped here.</source>
        <translation>你在这里收手了。</translation>
    </message>
    <message>
        <source>You moved {move}.</source>
        <translation>你把{move}。</translation>
    </message>
    <message>
        <source>You drew from the stock.</source>
        <translation>你从牌堆翻了牌。</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>你重翻了废牌堆。</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>就此收手</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>从牌堆翻牌</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>重翻废牌堆</translation>
    </message>
    <message>
        <source>Draw on, then move {move}</source>
        <translation>继续翻牌，再把{move}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <comment>An order: {move} is a card and its place</comment>
        <translation>把{move}</translation>
    </message>
    <message>
        <source>Expected money</source>
        <translation>预期收益</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>胜算</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>%n 个百分点的胜算</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in {moves}</source>
        <translation>{moves}获胜</translation>
    </message>
    <message>
        <source>Lost after {moves}</source>
        <translation>{moves}后失败</translation>
    </message>
    <message>
        <source>Abandoned after {moves}</source>
        <translation>{moves}后放弃</translation>
    </message>
    <message>
        <source>{moves} so far</source>
        <translation>已走 {moves}</translation>
    </message>
    <message>
        <source>The figures go by the cards that you could see.</source>
        <translation>各项数字以你当时能看到的牌为依据。</translation>
    </message>
    <message>
        <source>In this round the habit cost {amount}, small slips included.</source>
        <translation>算上小的损失，这个习惯在本局中共让你损失了 {amount}。</translation>
    </message>
    <message>
        <source>The habit that cost most</source>
        <translation>损失最大的习惯</translation>
    </message>
    <message>
        <source>Par, the solver’s shortest win, is {moves}.</source>
        <translation>标准步数（求解器的最短解法）为 {moves}。</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>运气的影响不大。</translation>
    </message>
    <message>
        <source>Luck was with you: the cards that turned up gave {amount}.</source>
        <translation>运气不错：翻开的牌给你带来了 {amount}。</translation>
    </message>
    <message>
        <source>Luck was against you: the cards that turned up took {amount}.</source>
        <translation>运气不好：翻开的牌让你损失了 {amount}。</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review: {deal}, {game}</source>
        <translation>复盘：{deal}，{game}</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>从这里开始玩(&amp;P)</translation>
    </message>
    <message>
        <source>Opens this table for practice.</source>
        <translation>打开此牌面，用于练习。</translation>
    </message>
</context>
<context>
    <name>RoundsDialog</name>
    <message>
        <source>Rounds</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>结束对局(&amp;E)</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translation>没有搁置的对局。</translation>
    </message>
    <message>
        <source>You can bring this round back until your next move.</source>
        <translation>走下一步之前，你都可以找回此对局。</translation>
    </message>
    <message>
        <source>A round waits until you end it.</source>
        <translation>对局会一直保留，直到你结束它。</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>找回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>继续(&amp;P)</translation>
    </message>
    <message>
        <source>Ended: {round}.</source>
        <translation>已结束：{round}。</translation>
    </message>
</context>
<context>
    <name>SecondPress</name>
    <message>
        <source>Press the key again to go ahead.</source>
        <translation>再按一次该键即可继续。</translation>
    </message>
    <message>
        <source>If the coach plays a move, a win won’t count for the daily streak or for records.</source>
        <translation>如果教练代走一步，获胜将不计入每日连胜和纪录。</translation>
    </message>
    <message>
        <source>Being shown how is help, so this deal would set no record.</source>
        <translation>观看解法演示算作帮助，这个牌局将不能创造纪录。</translation>
    </message>
    <message>
        <source>Asking if you can win is help, so this deal would set no record.</source>
        <translation>询问是否还能赢算作帮助，这个牌局将不能创造纪录。</translation>
    </message>
    <message>
        <source>Going back to the last winnable move is help, so this deal would set no record.</source>
        <translation>退回最后有解的一步算作帮助，这个牌局将不能创造纪录。</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>System</source>
        <comment>Light or dark, as the system is</comment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>A heading: how the game looks</comment>
        <translation>外观</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>桌布</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>纸牌</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>四色牌</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>大号字体</translation>
    </message>
    <message>
        <source>Stock and foundations at the sides</source>
        <translation>牌堆和收牌区放在两侧</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>左手布局</translation>
    </message>
    <message>
        <source>Plays it</source>
        <translation>走牌</translation>
    </message>
    <message>
        <source>Selects it</source>
        <translation>选牌</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>No animation</comment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A heading over some settings</comment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>A click on a card</source>
        <translation>单击一张牌</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Send safe cards home automatically</source>
        <translation>自动收起安全牌</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Either of these two helps every round, so no win sets a record.</source>
        <translation>开启以下任一项，每局都算受助，获胜也不能创造纪录。</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>始终显示</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The money, in Vegas</source>
        <translation>金额（维加斯）</translation>
    </message>
    <message>
        <source>Whether I can still win</source>
        <translation>是否还能赢</translation>
    </message>
    <message>
        <source>My chance of winning</source>
        <translation>我的胜算</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
    <message>
        <source>Copied the link to this deal.</source>
        <translation>已复制牌局链接。</translation>
    </message>
    <message>
        <source>A link holds up to 10,000 moves, and this round has more.</source>
        <translation>链接最多容纳 10,000 步，本局已超出。</translation>
    </message>
    <message>
        <source>Copied the link to this position.</source>
        <translation>已复制局面链接。</translation>
    </message>
    <message>
        <source>Copied this table as text, hidden cards and all.</source>
        <translation>已将牌面复制为文本，包括暗牌。</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>已复制挑战，可粘贴给朋友。</translation>
    </message>
    <message>
        <source>Copied your result to paste to a friend.</source>
        <translation>已复制成绩，可粘贴给朋友。</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Notes on the round</source>
        <translation>对局点评</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>走法评判</translation>
    </message>
    <message>
        <source>Judging the moves…</source>
        <translation>正在评判走法…</translation>
    </message>
    <message>
        <source>&amp;Judge the moves</source>
        <translation>评判走法(&amp;J)</translation>
    </message>
    <message>
        <source>That counts as help: from then on, no win of this deal sets a record.</source>
        <translation>这算作帮助：此后赢下这个牌局都不能创造纪录。</translation>
    </message>
    <message>
        <source>There were too few choices to judge your play.</source>
        <translation>需要抉择的地方太少，无法评判你的表现。</translation>
    </message>
    <message>
        <source>No move was a mistake, and there is still a way on.</source>
        <translation>没有哪一步算失误，而且还有路可走。</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>你没有任何失误。</translation>
    </message>
    <message>
        <source>No one move was a mistake, but small slips added up.</source>
        <translation>没有哪一步算失误，但小的损失积少成多。</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>复盘未能完成。</translation>
    </message>
</context>
<context>
    <name>SittingDialog</name>
    <message>
        <source>The puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <comment>The puzzle’s answer</comment>
        <translation>看答案(&amp;S)</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>第 {number} 题，共 {total} 题</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The puzzles</comment>
        <translation>结束</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>演示答案</translation>
    </message>
    <message>
        <source>This puzzle could not be marked.</source>
        <translation>这道题无法评判。</translation>
    </message>
</context>
<context>
    <name>SkillChart</name>
    <message>
        <source>Chart of skill over time: {first} on {day}, and {last} now</source>
        <translation>水平走势图：{day}为 {first}，现在为 {last}</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Skill</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Between {low} and {high}, where the coach is 100.</source>
        <translation>介于 {low} 和 {high} 之间，教练为 100。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>依据{rounds}中的 %Ln 次抉择。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>最近 %Ln 局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>还有 %Ln 局正在复盘…</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few choices to tell yet: {count} of the {least} that it takes.</source>
        <translation>抉择次数太少，还无法判断：需要 {least} 次，现有 {count} 次。</translation>
    </message>
    <message>
        <source>Each round is compared with the coach’s play when it ends. Moves that you had help with don’t count, nor do rounds from earlier releases.</source>
        <translation>每局结束后都会与教练的走法比较。得到过帮助的走法不计入，旧版本中的对局也不计入。</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>No round of this game has ended yet. Each one will be listed here.</source>
        <translation>此玩法还没有已结束的对局。每局结束后都会列在这里。</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>重置(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Undo reset</source>
        <translation>撤销重置(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>A verb: judge a round’s moves</comment>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <comment>Replay a round’s moves</comment>
        <translation>回放(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Play this deal again</source>
        <translation>重玩此牌局(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>复制挑战(&amp;C)</translation>
    </message>
    <message>
        <source>Judges each move. That counts as help with this deal.</source>
        <translation>评判每一步。这算作在此牌局中得到了帮助。</translation>
    </message>
    <message>
        <source>Merges another data file, or a backup, into this one.</source>
        <translation>将另一个数据文件或备份合并到当前文件。</translation>
    </message>
    <message>
        <source>Steps through the moves, with no judgements.</source>
        <translation>逐步回放，不作评判。</translation>
    </message>
    <message>
        <source>The moves of this round are damaged, so it can’t be shown.</source>
        <translation>本局的走牌记录已损坏，无法显示。</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>已复制挑战，可粘贴给朋友。</translation>
    </message>
    <message>
        <source>CSV files with semicolons (*.csv)</source>
        <extracomment>What Excel expects where the decimal mark is a comma.</extracomment>
        <translation>以分号分隔的 CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>导出 CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Klondike data files (*.sqlite)</source>
        <translation>Klondike 数据文件 (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>已将 %n 局导出到 {file}</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write {file}: {reason}</source>
        <translation>无法写入 {file}：{reason}</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its daily calendar.</source>
        <translation>这将清除其数据、历史和每日日历。</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its bank.</source>
        <translation>这将清除其数据、历史和总盈亏。</translation>
    </message>
    <message>
        <source>This clears its figures and its history.</source>
        <translation>这将清除其数据和历史。</translation>
    </message>
    <message>
        <source>You can undo that, and unfinished rounds stay as they are.</source>
        <translation>此操作可以撤销，未完成的对局不受影响。</translation>
    </message>
    <message>
        <source>The reset was not undone: {reason}</source>
        <translation>未能撤销重置：{reason}</translation>
    </message>
    <message>
        <source>The reset is undone.</source>
        <translation>已撤销重置。</translation>
    </message>
    <message>
        <source>Reset the statistics of “{game}”?</source>
        <translation>要重置“{game}”的统计吗？</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Nothing was reset: {reason}</source>
        <translation>未重置任何内容：{reason}</translation>
    </message>
    <message>
        <source>The statistics of this game are reset.</source>
        <translation>此玩法的统计已重置。</translation>
    </message>
</context>
<context>
    <name>StockStrip</name>
    <message>
        <source>The stock cards that you have seen. Drawing reaches the lit ones.</source>
        <translation>牌堆中你见过的牌。亮起的牌靠翻牌就能取到。</translation>
    </message>
    <message>
        <source>no card that you have seen</source>
        <comment>What drawing reaches</comment>
        <translation>没有你见过的牌</translation>
    </message>
    <message>
        <source>Stock strip. Drawing reaches: {cards}.</source>
        <translation>牌堆一览。翻牌能取到：{cards}。</translation>
    </message>
    <message>
        <source>Once {card:the} is taken: {cards}.</source>
        <translation>取走{card}之后：{cards}。</translation>
    </message>
    <message>
        <source>In order: {cards}.</source>
        <translation>依次为：{cards}。</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Costly moves</source>
        <translation>吃亏的走法</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>第 {number} 步</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>It cost {amount}.</source>
        <translation>损失了 {amount}。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>How many rounds</comment>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>Personal bests</comment>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The play money won or lost</comment>
        <translation>总盈亏</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>How many rounds</comment>
        <translation>已玩</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>独立获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>How many rounds</comment>
        <translation>失败</translation>
    </message>
    <message>
        <source>First try</source>
        <comment>The share of rounds won at the first try</comment>
        <translation>一次通关</translation>
    </message>
    <message>
        <source>Won with no help, Restart or Undo, the first time that you played the deal.</source>
        <translation>第一次玩该牌局就获胜，且没有用过帮助、重新开始或撤销。</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>How many rounds</comment>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>How many rounds</comment>
        <translation>搁置</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最短用时</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>获胜平均用时</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>总用时</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>按难度</translation>
    </message>
    <message>
        <source>Only deals that name their difficulty count here.</source>
        <translation>这里只统计标明难度的牌局。</translation>
    </message>
    <message>
        <source>{rate}, {won} of {rounds}</source>
        <comment>Rounds won, of those ended</comment>
        <translation>{rate}，{rounds} 局 {won} 胜</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>石板灰</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>格纹</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>光芒</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The player’s own picture</comment>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>选择图片…</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Picture of the table</source>
        <translation>牌面图</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>牌桌</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>New record</source>
        <translation>新纪录</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>第 {number} 轮，共 {passes} 轮</translation>
    </message>
    <message>
        <source>You have met this table before, in other suits and columns.</source>
        <translation>你见过这个牌面，只是花色和牌列不同。</translation>
    </message>
    <message>
        <source>This is from your own round of deal {number}.</source>
        <translation>这道题出自你玩牌局 {number} 时的对局。</translation>
    </message>
    <message>
        <source>Play on until a new card would show. Drawing may be the best move.</source>
        <translation>一直走到即将出现新牌为止。翻牌也可能是最好的一步。</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>你会怎么走？</translation>
    </message>
    <message>
        <source>Those moves go round in circles.</source>
        <translation>这几步只是在兜圈子。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The tempting move</source>
        <translation>诱人的走法</translation>
    </message>
    <message>
        <source>Right at the first try: {solved} of {total}.</source>
        <translation>共 {total} 题，一次答对 {solved} 题。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>有 %n 道题会在一天后再次出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep in mind</source>
        <translation>要点</translation>
    </message>
    <message>
        <source>That was the last puzzle</source>
        <translation>习题做完了</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train</source>
        <comment>A verb: practise</comment>
        <translation>训练</translation>
    </message>
    <message>
        <source>&amp;Solve five puzzles</source>
        <translation>做五道题(&amp;S)</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>One habit each. Those that win most rounds come first.</source>
        <translation>每课讲一个习惯，最能提高胜率的排在前面。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Your habit to work on</source>
        <translation>你有待改进的习惯</translation>
    </message>
    <message>
        <source>A new deal, with help, while your round waits. The tutor holds a costly move, says why, and lets you take it back.</source>
        <translation>开一个新牌局，算作受助，你的当前对局会保留。陪练会拦下吃亏的走法，说明原因，并让你悔牌。</translation>
    </message>
    <message>
        <source>&amp;Play with the tutor</source>
        <translation>和陪练一起玩(&amp;P)</translation>
    </message>
    <message>
        <source>The tutor</source>
        <translation>陪练</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>有 %n 道题出自你自己的对局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>有 %n 道题是让你重做的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move where a worse one tempts.</source>
        <translation>别被看似不错的走法迷惑，找出最好的一步。</translation>
    </message>
    <message>
        <source>Seeing one of your own counts as a review of its deal.</source>
        <translation>查看出自你对局的题，算作对该牌局复盘。</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles too, once their rounds have ended.</source>
        <translation>对局结束后，你自己的失误也会变成习题。</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the deal</source>
        <translation>回到开局</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>Take it back</source>
        <translation>悔牌</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>确定吗？</translation>
    </message>
    <message>
        <source>Moving {move} would cost about {amount}.</source>
        <translation>把{move}会损失约 {amount}。</translation>
    </message>
    <message>
        <source>Drawing would cost about {amount}.</source>
        <translation>翻牌会损失约 {amount}。</translation>
    </message>
    <message>
        <source>Turning the waste over would cost about {amount}.</source>
        <translation>重翻废牌堆会损失约 {amount}。</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>已悔牌。</translation>
    </message>
    <message>
        <source>The tutor is off.</source>
        <translation>陪练已关闭。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Something went wrong inside Klondike. Your round is saved.</source>
        <translation>Klondike 发生内部错误。你的对局已保存。</translation>
    </message>
    <message>
        <source>Something went wrong inside Klondike.</source>
        <translation>Klondike 发生内部错误。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>详情见 {path}</translation>
    </message>
    <message>
        <source>Saving works again, and has caught up</source>
        <translation>保存已恢复正常，进度已全部补存</translation>
    </message>
    <message>
        <source>Not saving: {path} is from a newer Klondike.</source>
        <translation>无法保存：{path} 来自更新版本的 Klondike。</translation>
    </message>
    <message>
        <source>Not saving for now: {path} can’t be written to.</source>
        <translation>暂时无法保存：不能写入 {path}。</translation>
    </message>
    <message>
        <source>Not saving for now: the disk is full.</source>
        <translation>暂时无法保存：磁盘已满。</translation>
    </message>
    <message>
        <source>Not saving for now: another program has locked {path}.</source>
        <translation>暂时无法保存：{path} 被其他程序锁定。</translation>
    </message>
    <message>
        <source>Not saving for now: {detail} ({path}).</source>
        <translation>暂时无法保存：{detail}（{path}）。</translation>
    </message>
    <message>
        <source>You can play on, but quitting now would lose those moves.</source>
        <translation>你可以继续玩，但现在退出会丢失这些进度。</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, so the latest backup is in use.</source>
        <translation>存档丢失，已改用最新的备份。</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, and there was no good backup.</source>
        <translation>存档丢失，且没有可用的备份。</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the latest backup is in use and the damaged file is kept as {path}</source>
        <translation>存档损坏，已改用最新的备份，损坏的文件保留为 {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no good backup, so they start afresh and the damaged file is kept as {path}</source>
        <translation>存档损坏且没有可用的备份，只能从头开始，损坏的文件保留为 {path}</translation>
    </message>
    <message>
        <source>One saved round could not be read, and is set aside in {path}</source>
        <translation>有一个已保存的对局无法读取，已另存到 {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been mended. The damaged file is kept as {path}</source>
        <translation>存档曾损坏，现已修复。损坏的文件保留为 {path}</translation>
    </message>
    <message>
        <source>The setting “{name}” could not be read, and is back to its default.</source>
        <translation>无法读取设置“{name}”，已恢复为默认值。</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message>
        <source>Move {move}.</source>
        <translation>把{move}。</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>从牌堆翻牌。</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>重翻废牌堆。</translation>
    </message>
    <message>
        <source>Peeking at the hidden cards. {advice}</source>
        <translation>偷看了暗牌。{advice}</translation>
    </message>
    <message>
        <source>Next best. {advice}</source>
        <translation>次优走法。{advice}</translation>
    </message>
    <message>
        <source>The cards that you have seen show that this round can’t be won.</source>
        <translation>从你见过的牌就能看出，本局已无法获胜。</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>已把{move}。</translation>
    </message>
    <message>
        <source>Drew from the stock.</source>
        <translation>已从牌堆翻牌。</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>已重翻废牌堆。</translation>
    </message>
    <message>
        <source>Yes: this round can still be won.</source>
        <translation>能：本局仍然有解。</translation>
    </message>
    <message>
        <source>No: this round can no longer be won.</source>
        <translation>不能：本局已经无解。</translation>
    </message>
    <message>
        <source>The solver could not tell if this round can be won.</source>
        <translation>求解器无法判断本局是否有解。</translation>
    </message>
    <message>
        <source>This deal could never be won. No move of yours lost it.</source>
        <translation>这个牌局一开始就无解，不是你走错了。</translation>
    </message>
    <message>
        <source>The coach’s files are missing or damaged, so it can give no hints or reviews. Installing the game again will mend that.</source>
        <translation>教练的文件丢失或损坏，因此无法提示或复盘。重新安装游戏即可修复。</translation>
    </message>
    <message>
        <source>Move {number}, or a later one, lost the round.</source>
        <translation>本局输在第 {number} 步或之后的某一步。</translation>
    </message>
    <message>
        <source>Move {number} lost the round: {move}.</source>
        <translation>本局输在第 {number} 步：{move}。</translation>
    </message>
    <message>
        <source>Move {number}, a draw, lost the round.</source>
        <translation>本局输在第 {number} 步的翻牌。</translation>
    </message>
    <message>
        <source>Bad luck: you could not have known.</source>
        <translation>运气不好：你当时不可能知道。</translation>
    </message>
    <message>
        <source>To keep the win, draw.</source>
        <translation>要保住胜机，应翻牌。</translation>
    </message>
    <message>
        <source>To keep the win, draw on and then move {move}.</source>
        <translation>要保住胜机，应继续翻牌，再把{move}。</translation>
    </message>
    <message>
        <source>To keep the win, move {move}.</source>
        <translation>要保住胜机，应把{move}。</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>红桃</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>ace of {suit}|the: the ace of {suit}</source>
        <extracomment>The plain name, then labelled forms. A sentence asks for one as {card:the}, or with a capital as {card:The}. Add whichever your language needs, such as &quot;acc&quot;.</extracomment>
        <translation>{suit}A</translation>
    </message>
    <message>
        <source>2 of {suit}|the: the 2 of {suit}</source>
        <translation>{suit}2</translation>
    </message>
    <message>
        <source>3 of {suit}|the: the 3 of {suit}</source>
        <translation>{suit}3</translation>
    </message>
    <message>
        <source>4 of {suit}|the: the 4 of {suit}</source>
        <translation>{suit}4</translation>
    </message>
    <message>
        <source>5 of {suit}|the: the 5 of {suit}</source>
        <translation>{suit}5</translation>
    </message>
    <message>
        <source>6 of {suit}|the: the 6 of {suit}</source>
        <translation>{suit}6</translation>
    </message>
    <message>
        <source>7 of {suit}|the: the 7 of {suit}</source>
        <translation>{suit}7</translation>
    </message>
    <message>
        <source>8 of {suit}|the: the 8 of {suit}</source>
        <translation>{suit}8</translation>
    </message>
    <message>
        <source>9 of {suit}|the: the 9 of {suit}</source>
        <translation>{suit}9</translation>
    </message>
    <message>
        <source>10 of {suit}|the: the 10 of {suit}</source>
        <translation>{suit}10</translation>
    </message>
    <message>
        <source>jack of {suit}|the: the jack of {suit}</source>
        <translation>{suit}J</translation>
    </message>
    <message>
        <source>queen of {suit}|the: the queen of {suit}</source>
        <translation>{suit}Q</translation>
    </message>
    <message>
        <source>king of {suit}|the: the king of {suit}</source>
        <translation>{suit}K</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}：{value}</translation>
    </message>
</context>
<context>
    <name>habits</name>
    <message>
        <source>Moving before looking</source>
        <translation>没看就走</translation>
    </message>
    <message>
        <source>Look through the stock before you choose: it comes round again.</source>
        <translation>先把牌堆翻看一遍再作选择：这些牌还会再轮到。</translation>
    </message>
    <message>
        <source>Building with no plan</source>
        <translation>盲目接牌</translation>
    </message>
    <message>
        <source>While you have a plan, take only the waste cards that it needs.</source>
        <translation>有计划时，只从废牌堆取计划需要的牌。</translation>
    </message>
    <message>
        <source>Shifting the stock</source>
        <translation>让牌堆错位</translation>
    </message>
    <message>
        <source>Before you take or leave a card, see which will come up after it.</source>
        <translation>决定取不取一张牌之前，先看看之后会翻出哪些牌。</translation>
    </message>
    <message>
        <source>The wrong card for a place</source>
        <translation>把位置给错了牌</translation>
    </message>
    <message>
        <source>When two cards want one place, give it to the one that frees more.</source>
        <translation>两张牌争一个位置时，把它留给能腾出更多牌的那张。</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translation>选错了 K</translation>
    </message>
    <message>
        <source>Keep an empty column for the king that frees the most cards.</source>
        <translation>把空列留给能腾出最多牌的 K。</translation>
    </message>
    <message>
        <source>Going home too soon</source>
        <translation>收牌太早</translation>
    </message>
    <message>
        <source>Send low cards home, but keep higher ones for others to lie on.</source>
        <translation>收起小牌，较大的牌则留着接别的牌。</translation>
    </message>
    <message>
        <source>Missing a move</source>
        <translation>漏掉走法</translation>
    </message>
    <message>
        <source>Before you draw, look for a way to turn up a card, even a long one.</source>
        <translation>从牌堆翻牌前，先找找翻开暗牌的办法，哪怕要走很多步。</translation>
    </message>
    <message>
        <source>Giving up too soon</source>
        <translation>放弃太早</translation>
    </message>
    <message>
        <source>Before you give up, try every card, then splitting a run or bringing a card down.</source>
        <translation>放弃之前，先把每张牌都试一遍，再试试拆开牌串，或从收牌区取回一张牌。</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>学习对应课程</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>This installs Klondike {version} for you and adds it to the Start menu.</source>
        <translation>即将为你安装 Klondike {version}，并将其添加到“开始”菜单。</translation>
    </message>
    <message>
        <source>If you have played before, your games and statistics are kept.</source>
        <translation>如果你以前玩过，存档和统计都会保留。</translation>
    </message>
    <message>
        <source>Play Klondike</source>
        <translation>开始玩 Klondike</translation>
    </message>
    <message>
        <source>Klondike will be removed. Your games and statistics are kept.</source>
        <translation>即将卸载 Klondike。存档和统计都会保留。</translation>
    </message>
    <message>
        <source>Klondike needs Windows 10, version 1809, or later.</source>
        <translation>Klondike 需要 Windows 10 版本 1809 或更高版本。</translation>
    </message>
    <message>
        <source>Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11.</source>
        <translation>Klondike 需要 64 位 Windows。在 Arm 处理器上则需要 Windows 11。</translation>
    </message>
    <message>
        <source>Klondike is running. Close it, then choose Retry.</source>
        <extracomment>Retry is the button as Windows names it.</extracomment>
        <translation>Klondike 正在运行。请将其关闭，然后选择“重试”。</translation>
    </message>
    <message>
        <source>Klondike is still running.</source>
        <translation>Klondike 仍在运行。</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Build only for a plan</source>
        <translation>只为计划接牌</translation>
    </message>
    <message>
        <source>You win by turning up the face-down cards. A “waiting” card lies right on one, and a “plan” is up to four moves that get it off. While you have a plan, draw past cards that it doesn’t need: each uses up a place.</source>
        <translation>获胜靠的是翻开暗牌。直接压在暗牌上的牌叫“待移牌”，用至多四步把它移开的走法叫“计划”。有计划时，计划用不上的牌就翻过去：每接一张都会占掉一个位置。</translation>
    </message>
    <message>
        <source>With no plan, make one “spare move” and look again: play a stock card, send a card home to its foundation, or empty a column.</source>
        <translation>没有计划时，先走一个“备用步”，再重新观察：走一张牌堆里的牌、把一张牌收进收牌区，或腾空一列。</translation>
    </message>
    <message>
        <source>Best is to put a card on a column where it could one day lead down to a waiting card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play the highest.</source>
        <translation>最好是把一张牌接到牌列上，让它将来能一路往下接到某张待移牌，比如黑 9 往下能接到红 6。其次是收起一张牌。条件相同时，走点数最大的。</translation>
    </message>
    <message>
        <source>You draw past cards that fit, so a round takes more passes. In Three passes and Vegas, take what plays in the last pass: it won’t come again.</source>
        <translation>能接的牌也要翻过去，所以一局要多翻几轮。在限三轮和维加斯中，最后一轮能走的牌就走：它不会再出现了。</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}能接，却翻不开任何暗牌。把它翻过去：{first}能让{last}有位置可接。</translation>
    </message>
    <message>
        <source>Find a plan</source>
        <translation>找出计划</translation>
    </message>
    <message>
        <source>Pick a waiting card, one right on top of a face-down card, and work backwards. Can it go home, or onto another column? If not, what does it need, and can you fetch that from the stock or uncover it?</source>
        <translation>选一张待移牌，也就是直接压在暗牌上的牌，然后倒着推。它能收起，或接到另一列吗？如果不能，它需要哪张牌？那张牌能从牌堆取到，或者腾出来吗？</translation>
    </message>
    <message>
        <source>A plan has up to four card moves, of any kind, counting the last. Draws don’t count, even if the stock must go round. Find the shortest plans for each column, choose one, and play it through.</source>
        <translation>一个计划至多移动四次牌，种类不限，最后一步也算在内。从牌堆翻牌不算，哪怕要再翻一轮。为每一列找出最短的计划，选定一个，把它走完。</translation>
    </message>
    <message>
        <source>Then start again, always in this order: low cards home, a plan, and only with no plan a spare move.</source>
        <translation>然后从头再来，顺序始终是：先收小牌，再走计划，只有没有计划时才走备用步。</translation>
    </message>
    <message>
        <source>Planning takes time on the clock.</source>
        <translation>想计划会增加用时。</translation>
    </message>
    <message>
        <source>{last:The} has nowhere to go. But {first:the} and then {second:the}, both from the stock, make it a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{last}无处可去。但从牌堆先后取出{first}和{second}，就能给它造出位置。</translation>
    </message>
    <message>
        <source>Try two tricks before you stop</source>
        <translation>停手前试两招</translation>
    </message>
    <message>
        <source>Split a run: move part of it to another column, so that the card it lay on can go home.</source>
        <translation>拆开牌串：把其中一部分移到另一列，让原先压在下面的牌能够收起。</translation>
    </message>
    <message>
        <source>Bring a card down: take the top card of a foundation back to a column, to hold a card that is in your way.</source>
        <translation>取回一张牌：把收牌区最上面的牌放回牌列，用来接住挡路的牌。</translation>
    </message>
    <message>
        <source>Either trick can be a step in any plan. With no plan and no spare move, use them to find the shortest way, in up to four moves, to play a stock card, get one more card home than you had, or empty a column. Don’t give up while there is one.</source>
        <translation>这两招都可以作为任何计划中的一步。既没有计划也没有备用步时，就用它们找出至多四步的最短走法，来走出一张牌堆里的牌、比原来多收起一张牌，或腾空一列。只要还有这样的走法，就别放弃。</translation>
    </message>
    <message>
        <source>Bringing a card down costs 15 points of score.</source>
        <translation>取回一张牌要扣 15 分。</translation>
    </message>
    <message>
        <source>It looks like the end. But bring {first:the} down from its foundation, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>看似走到头了。但从收牌区取回{first}，{last}就有位置可接。</translation>
    </message>
    <message>
        <source>Choose between plans</source>
        <translation>在计划之间取舍</translation>
    </message>
    <message>
        <source>Twins are the two cards of one rank and colour, such as the black 7s. They want the same places. So it is a risk to move a card onto a column while you haven’t seen its twin, which may turn up and find its place gone.</source>
        <translation>孪生牌是点数和颜色都相同的两张牌，比如两张黑 7。它们争的是同样的位置。所以，还没见到一张牌的孪生牌就把它接到牌列上，就算冒一次险：等孪生牌翻出来，位置可能已经没了。</translation>
    </message>
    <message>
        <source>Count each plan’s risks, leaving out its last move, and choose the plan with the fewest. Of equals, dig in the column with the most face-down cards. Only after that, prefer the shorter plan.</source>
        <translation>数一数每个计划要冒几次险（最后一步不算），选最少的。一样多时，挖暗牌最多的那一列。仍然相同时，才选较短的计划。</translation>
    </message>
    <message>
        <source>When either twin would do, build the one whose foundation is lower. The other may go home sooner.</source>
        <translation>两张孪生牌都能用时，把收牌区进度较低的那张接到牌列上。另一张也许能更早收起。</translation>
    </message>
    <message>
        <source>The best plan is often not the quickest, so this adds moves.</source>
        <translation>最好的计划往往不是最快的，所以步数会增加。</translation>
    </message>
    <message>
        <source>{tempting:The} and {last:the} want the same place. Give it to {last:the}, which covers more face-down cards.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}和{last}争同一个位置。把它给{last}，因为它压着的暗牌更多。</translation>
    </message>
    <message>
        <source>Count in threes</source>
        <translation>按三张一组数牌</translation>
    </message>
    <message>
        <source>In draw 3, only every third card comes up, and the last. Taking one shifts all those after it, so a plan may take a card just to bring up another.</source>
        <translation>翻 3 张时，只有每组的第三张和最后一张能翻到。取走一张会使它后面的牌全部错位，所以计划中取一张牌，可能只是为了翻到另一张。</translation>
    </message>
    <message>
        <source>Before a spare move, picture the next pass from its start. How many of the cards that come up could go home or onto a column? Make the move that leaves the most. Of equals, take the stock card nearest the end. This comes before all other advice on spare moves.</source>
        <translation>走备用步之前，先从头设想下一轮。能翻到的牌里，有几张可以收起或接到牌列上？走能让这个数最多的那一步。一样多时，取最靠近牌堆末尾的牌。这一条优先于其他所有关于备用步的建议。</translation>
    </message>
    <message>
        <source>The same count decides between plans of equal risk, depth and length.</source>
        <translation>几个计划的风险、深度和长度都相同时，也用这个数来取舍。</translation>
    </message>
    <message>
        <source>Counting takes time, though the stock strip helps. From the third time that you turn the waste over, each costs 20 points of score.</source>
        <translation>数牌要花时间，不过牌堆一览能帮上忙。从第三次重翻废牌堆起，每次扣 20 分。</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but take {first:the} instead. That shifts the stock so that {second:the} comes up, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}能接，但应改取{first}。这会使牌堆错位，从而翻到{second}，{last}就有位置可接。</translation>
    </message>
    <message>
        <source>Don’t rush to make or fill a space</source>
        <translation>别急着腾出或填上空列</translation>
    </message>
    <message>
        <source>Only a king can fill an empty column. Emptying one early gains nothing, and leaves you one place fewer to build on. Filling it early may shut out the king that you need.</source>
        <translation>只有 K 能填入空列。过早腾空没有好处，还少了一个接牌的位置。过早填上，又可能挡住你真正需要的 K。</translation>
    </message>
    <message>
        <source>So while you have a plan, make or fill a space only as one of its steps. The plan then picks your king: a red king takes a black queen, then a red jack.</source>
        <translation>所以有计划时，只有计划中有这一步，才腾出或填上空列。选哪张 K 也就由计划决定：红 K 上接黑 Q，再接红 J。</translation>
    </message>
    <message>
        <source>With no plan, either can be your spare move. But a king is the last choice there, unless it could one day lead down to a waiting card.</source>
        <translation>没有计划时，两者都可以当备用步。不过走 K 是最后的选择，除非它将来能一路往下接到某张待移牌。</translation>
    </message>
    <message>
        <source>Nothing but patience: a column may stand empty for a while.</source>
        <translation>只需要耐心：某一列可能会空上一阵。</translation>
    </message>
    <message>
        <source>{tempting:The} could have the only space. Keep it for {first:the}, which gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}可以占用唯一的空列。但把空列留给{first}，它能让{last}有位置可接。</translation>
    </message>
    <message>
        <source>Send only low cards home at once</source>
        <translation>只有小牌才马上收</translation>
    </message>
    <message>
        <source>A card is low if it is at most two ranks above your lowest foundation. Aces and twos always are. Once all four aces are home, threes are low too.</source>
        <translation>比进度最低的收牌区至多大两点的牌，就是小牌。A 和 2 始终是小牌。四张 A 都收起后，3 也是小牌。</translation>
    </message>
    <message>
        <source>Send low cards home from the columns before you look for a plan. In draw 1, fetch them from the stock too. In draw 3, leave those for a plan or a spare move: each is a way to shift the stock.</source>
        <translation>找计划之前，先收起牌列中的小牌。翻 1 张时，牌堆里的小牌也取出收起。翻 3 张时，把牌堆里的小牌留给计划或备用步：每一张都是让牌堆错位的机会。</translation>
    </message>
    <message>
        <source>Higher cards stay, since a black 5 may be the only place for a red 4. Send one home only in a plan, or as a spare move.</source>
        <translation>较大的牌要留着，因为黑 5 可能是红 4 唯一的位置。只在计划中或作为备用步时才收起它们。</translation>
    </message>
    <message>
        <source>Your score rises later. In Vegas, send home all that you can before you end a round.</source>
        <translation>得分会涨得晚一些。在维加斯中，结束对局前把能收的牌都收起。</translation>
    </message>
    <message>
        <source>{tempting:The} could go home, but it is the only place for {last:the}.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}可以收起，但它是{last}唯一的位置。</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>先看再走</translation>
    </message>
    <message>
        <source>Before your first move, draw through the whole stock and play nothing, not even an ace. When you turn the waste over, the cards come back in the same order.</source>
        <translation>走第一步之前，先把整个牌堆翻一遍，一张也不走，连 A 也不例外。重翻废牌堆后，这些牌会按原来的顺序再出现。</translation>
    </message>
    <message>
        <source>Now you know what the stock holds, and so which cards are still face down. Your plans can use any card that will come up, and you can choose the best plan instead of the first. The stock strip remembers the cards for you.</source>
        <translation>现在你知道牌堆里有什么，也就知道哪些牌还是暗牌。计划可以用上任何能翻到的牌，你也可以挑最好的计划，而不是最先碰到的那个。牌堆一览会替你记住这些牌。</translation>
    </message>
    <message>
        <source>A look adds moves. In draw 1 it takes up to 100 points of score, though none at the start. In Three passes and Vegas it spends a pass, so never look in the last.</source>
        <translation>先看一遍会增加步数。翻 1 张时最多扣 100 分，不过开局时无分可扣。在限三轮和维加斯中会用掉一轮，所以最后一轮千万别只看不走。</translation>
    </message>
    <message>
        <source>{tempting:The} could move at once. But a look finds {first:the}, which gets {last:the} off the deepest column, so that plan goes first.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}马上就能走。但先看一遍会发现{first}，它能让{last}离开最深的一列，所以先走这个计划。</translation>
    </message>
</context>
<context>
    <name>links</name>
    <message>
        <source>Enter a deal number, a link or a table.</source>
        <translation>请输入牌局编号、链接或牌面。</translation>
    </message>
    <message>
        <source>That is too long for a link or a table: the limit is 64 KiB.</source>
        <translation>内容过长：链接或牌面不能超过 64 KiB。</translation>
    </message>
    <message>
        <source>There is no deal number or link in “{0}”.</source>
        <translation>“{0}”中没有牌局编号或链接。</translation>
    </message>
    <message>
        <source>A link looks like klondike://deal/617?draw=3.</source>
        <translation>链接的格式如 klondike://deal/617?draw=3。</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>“{0}”不是数字。</translation>
    </message>
    <message>
        <source>{0} is not a whole number.</source>
        <translation>{0} 不是整数。</translation>
    </message>
    <message>
        <source>Deals run from 1 to 1,000,000, so there is no {0}.</source>
        <translation>牌局编号从 1 到 1,000,000，没有 {0}。</translation>
    </message>
    <message>
        <source>There are two numbers here, {0} and {1}. Enter one.</source>
        <translation>这里有 {0} 和 {1} 两个编号，请只输入一个。</translation>
    </message>
    <message>
        <source>There are two different links here. Enter one.</source>
        <translation>这里有两个不同的链接，请只输入一个。</translation>
    </message>
    <message>
        <source>Draw is 1 or 3, not “{0}”.</source>
        <translation>翻牌张数只能是 1 或 3，不能是“{0}”。</translation>
    </message>
    <message>
        <source>This names both draw 1 and draw 3. Enter one.</source>
        <translation>这里同时写了翻 1 张和翻 3 张，请只输入一种。</translation>
    </message>
    <message>
        <source>The variant is classic, three-pass or vegas, not “{0}”.</source>
        <translation>玩法只能是 classic、three-pass 或 vegas，不能是“{0}”。</translation>
    </message>
    <message>
        <source>This names two variants, “{0}” and “{1}”. Enter one.</source>
        <translation>这里写了“{0}”和“{1}”两种玩法，请只输入一种。</translation>
    </message>
    <message>
        <source>“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”.</source>
        <translation>“{0}”含义不明。玩法请写成“Vegas, draw 3”，牌面的轮次请写成“pass 2”。</translation>
    </message>
    <message>
        <source>“{0}” does not go with this link. Enter one of them.</source>
        <translation>“{0}”与此链接不符，请只输入其中一个。</translation>
    </message>
    <message>
        <source>That link has more than 10,000 moves.</source>
        <translation>该链接超过了 10,000 步。</translation>
    </message>
    <message>
        <source>Move {0} is cut off. Copy the whole link again.</source>
        <translation>第 {0} 步不完整，请重新复制整个链接。</translation>
    </message>
    <message>
        <source>Move {0}, “{1}”, is not a move.</source>
        <translation>第 {0} 步“{1}”不是有效的走法。</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal in that deal.</source>
        <translation>第 {0} 步 {1} 在该牌局中不合规则。</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal on that table.</source>
        <translation>第 {0} 步 {1} 在该牌面中不合规则。</translation>
    </message>
    <message>
        <source>“{0}” is not a card. Cards look like 7D, 10H or QS.</source>
        <translation>“{0}”不是一张牌。牌的写法如 7D、10H 或 QS。</translation>
    </message>
    <message>
        <source>Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4.</source>
        <translation>第 {0} 张“{1}”不是一张牌：点数从 01 到 13，花色从 1 到 4。</translation>
    </message>
    <message>
        <source>{0} is there twice.</source>
        <translation>{0} 出现了两次。</translation>
    </message>
    <message>
        <source>{0} is there twice, and {1} is missing.</source>
        <translation>{0} 出现了两次，且缺少 {1}。</translation>
    </message>
    <message>
        <source>{0} is there twice: it is also home, under {1}.</source>
        <translation>{0} 出现了两次：它也在收牌区，压在 {1} 下面。</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>缺少 {0}。</translation>
    </message>
    <message>
        <source>These cards are missing: {0}.</source>
        <translation>缺少这些牌：{0}。</translation>
    </message>
    <message>
        <source>A table has 52 cards, and this one has {0}.</source>
        <translation>牌面应有 52 张牌，这里有 {0} 张。</translation>
    </message>
    <message>
        <source>A table has seven columns, and this one has {0}.</source>
        <translation>牌面应有 7 列，这里有 {0} 列。</translation>
    </message>
    <message>
        <source>There is no line for column {0}.</source>
        <translation>缺少第 {0} 列的那一行。</translation>
    </message>
    <message>
        <source>Columns run from 1 to 7, so there is no {0}.</source>
        <translation>列号从 1 到 7，没有 {0}。</translation>
    </message>
    <message>
        <source>“{0}” is there twice. Enter one table.</source>
        <translation>“{0}”出现了两次，请只输入一个牌面。</translation>
    </message>
    <message>
        <source>“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”.</source>
        <translation>“{0}”不属于任何一叠牌。请分行写出牌面，如“1: 7D”和“2: ?? AH”。</translation>
    </message>
    <message>
        <source>Column {0} is not a run: {1} can’t lie on {2}, unless that is face down.</source>
        <translation>第 {0} 列不成牌串：{1} 不能放在 {2} 上，除非后者是暗牌。</translation>
    </message>
    <message>
        <source>Column {0} must end in a face-up card.</source>
        <translation>第 {0} 列必须以明牌结尾。</translation>
    </message>
    <message>
        <source>Column {0} has an unknown card face up. Name it.</source>
        <translation>第 {0} 列有一张未知的明牌，请写明是哪张。</translation>
    </message>
    <message>
        <source>Column {0} has a face-down card on a face-up one.</source>
        <translation>第 {0} 列有暗牌压在明牌上。</translation>
    </message>
    <message>
        <source>Column {0} has more face-down cards than a deal leaves there.</source>
        <translation>第 {0} 列的暗牌比发牌时还多。</translation>
    </message>
    <message>
        <source>The stock and waste hold 24 cards at most, and this table leaves them {0}.</source>
        <translation>牌堆和废牌堆最多共 24 张牌，此牌面却剩下 {0} 张。</translation>
    </message>
    <message>
        <source>A card that is home can’t be unknown. Name it.</source>
        <translation>收牌区的牌不能是未知的，请写明是哪张。</translation>
    </message>
    <message>
        <source>Home names both {0} and {1}. Give each suit’s top card.</source>
        <translation>“home”中同时写了 {0} 和 {1}。每种花色只需写最上面的一张。</translation>
    </message>
    <message>
        <source>This game has no pass “{0}”.</source>
        <translation>此玩法没有第“{0}”轮。</translation>
    </message>
    <message>
        <source>This names both pass {0} and pass {1}. Enter one.</source>
        <translation>这里同时写了第 {0} 轮和第 {1} 轮，请只输入一个。</translation>
    </message>
    <message>
        <source>This JSON is broken or cut off at “{0}”.</source>
        <translation>此 JSON 在“{0}”处有误或被截断。</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply or too large for a table.</source>
        <translation>此 JSON 嵌套过深或过大，不能作为牌面。</translation>
    </message>
    <message>
        <source>This JSON has no “tableau piles”.</source>
        <translation>此 JSON 中没有“tableau piles”。</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>Column {0}</source>
        <translation>第 {0} 列</translation>
    </message>
    <message>
        <source>Foundation of {0}</source>
        <extracomment>{0} is a suit, the same word as in a card&apos;s name.</extracomment>
        <translation>{0}收牌区</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>废牌堆</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>spent</source>
        <comment>Of a stock with no pass left</comment>
        <translation>已用完</translation>
    </message>
    <message>
        <source>turns the waste over</source>
        <translation>可重翻废牌堆</translation>
    </message>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>上面压着 %n 张牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>%n 张暗牌</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n 张牌</numerusform>
        </translation>
    </message>
    <message>
        <source>pass {number} of {passes}</source>
        <translation>第 {number} 轮，共 {passes} 轮</translation>
    </message>
    <message>
        <source>up to {card}</source>
        <extracomment>After a column&apos;s top card: the card at the base of its run.</extracomment>
        <translation>连到{card}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <extracomment>After the waste&apos;s top card: the one or two that show beneath it.</extracomment>
        <translation>下面是{cards}</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>A day and its month, as a QDate format</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>A whole date, as a QDate format</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>A day and its month in brief, as a QDate format</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>{0}%</source>
        <comment>A percentage</comment>
        <translation>{0}%</translation>
    </message>
    <message>
        <source>−${0}</source>
        <translation>−${0}</translation>
    </message>
    <message>
        <source>${0}</source>
        <translation>${0}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <extracomment>Every {moves}. It can have labelled forms as a card does: &quot;%n Züge|dat: %n Zügen&quot;.</extracomment>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>自定义牌面</translation>
    </message>
    <message>
        <source>Deal {0}</source>
        <comment>A noun, and its number</comment>
        <translation>牌局 {0}</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <comment>Cards turned at a time: 1 or 3</comment>
        <translation>翻 {0} 张</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>限三轮</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>维加斯</translation>
    </message>
    <message>
        <source>{variant}, draw {draw}</source>
        <translation>{variant}，翻 {draw} 张</translation>
    </message>
    <message>
        <source>Clean</source>
        <comment>A round played with no help</comment>
        <translation>独立</translation>
    </message>
    <message>
        <source>With help</source>
        <comment>A round in which the coach gave advice</comment>
        <translation>受助</translation>
    </message>
    <message>
        <source>Coach played</source>
        <comment>A round in which the coach played</comment>
        <translation>教练代走</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>A kind of deal: any at random</comment>
        <translation>随机</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
</context>
<context>
    <name>outcomes</name>
    <message>
        <source>Money</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>总盈亏</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>你的最短用时！</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <translation>你的最少步数！</translation>
    </message>
    <message>
        <source>Your high score!</source>
        <translation>你的最高得分！</translation>
    </message>
    <message>
        <source>Practice rounds stay out of the statistics.</source>
        <translation>练习不计入统计。</translation>
    </message>
    <message>
        <source>A clean win.</source>
        <translation>独立获胜。</translation>
    </message>
    <message>
        <source>With help: it counts as a win, but sets no record.</source>
        <translation>受助：算作获胜，但不能创造纪录。</translation>
    </message>
    <message>
        <source>Coach played: it counts as a win, but not for records or the daily streak.</source>
        <translation>教练代走：算作获胜，但不计入纪录和每日连胜。</translation>
    </message>
    <message>
        <source>The coach played a move in this round. A win counts, but not for records or the daily streak.</source>
        <translation>教练在本局中代走过。获胜仍算数，但不计入纪录和每日连胜。</translation>
    </message>
    <message>
        <source>You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets no record.</source>
        <translation>你在这个牌局中用过提示、偷看、复盘或陪练。获胜仍算数，但不能创造纪录。</translation>
    </message>
    <message>
        <source>The tutor stops you before a costly move, and says why.</source>
        <translation>陪练会在你走出吃亏的一步前拦住你，并说明原因。</translation>
    </message>
    <message>
        <source>A win counts, but sets no record.</source>
        <translation>获胜仍算数，但不能创造纪录。</translation>
    </message>
    <message>
        <source>The daily deal for {day} is yours.</source>
        <translation>你拿下了{day}的每日牌局。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>已连胜 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the challenge of {moves} in {time}!</source>
        <translation>挑战成功，你超越了 {moves}、{time} 的成绩！</translation>
    </message>
    <message>
        <source>You beat the challenge’s {moves}, but not its {time}.</source>
        <translation>步数胜过了挑战的 {moves}，但用时没能胜过 {time}。</translation>
    </message>
    <message>
        <source>You beat the challenge’s {time}, but not its {moves}.</source>
        <translation>用时胜过了挑战的 {time}，但步数没能胜过 {moves}。</translation>
    </message>
    <message>
        <source>You tied the challenge of {moves} in {time}.</source>
        <translation>你追平了 {moves}、{time} 的挑战成绩。</translation>
    </message>
    <message>
        <source>The challenge of {moves} in {time} stands.</source>
        <translation>{moves}、{time} 的挑战成绩仍未被打破。</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}, with help.</source>
        <translation>一位朋友在得到帮助的情况下，以 {moves}、{time} 赢下了这个牌局。</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}.</source>
        <translation>一位朋友以 {moves}、{time} 赢下了这个牌局。</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>你能超越吗？</translation>
    </message>
    <message>
        <source>To beat: {moves} in {time}</source>
        <translation>挑战目标：{moves}、{time}</translation>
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
        <translation>纸牌接龙</translation>
    </message>
    <message>
        <source>Solitaire that knows if you can still win</source>
        <extracomment>With no full stop.</extracomment>
        <translation>知道你还能不能赢的纸牌接龙</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <extracomment>Words that find the game in that menu, each ended by a plain semicolon. Use any number.</extracomment>
        <translation>纸牌;接龙;扑克;克朗代克;solitaire;zhipai;jielong;</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The file could not be opened: {reason}</source>
        <translation>无法打开文件：{reason}</translation>
    </message>
    <message>
        <source>The picture could not be saved: {reason}</source>
        <translation>无法保存图片：{reason}</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>这不是 JPEG、PNG、WebP、GIF 或 BMP 图片。</translation>
    </message>
    <message>
        <source>The file is too large: the most is {limit} MB.</source>
        <translation>文件过大：上限为 {limit} MB。</translation>
    </message>
    <message>
        <source>The picture is too large, at {width} by {height}. The most is {limit} megapixels.</source>
        <translation>图片过大，尺寸为 {width}×{height}。上限为 {limit} 百万像素。</translation>
    </message>
    <message>
        <source>WebP can’t be read on this system. Save it as a JPEG or PNG.</source>
        <translation>此系统无法读取 WebP。请将图片另存为 JPEG 或 PNG。</translation>
    </message>
    <message>
        <source>The picture is damaged, or only part of it is there.</source>
        <translation>图片已损坏或不完整。</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>牌堆</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>废牌堆</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>收牌区</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>牌列</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>翻 1 张</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <translation>翻 3 张</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>图片 ({patterns})</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Where should this picture go?</source>
        <translation>要把这张图片用在哪里？</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>桌布</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>{name} can’t be used</source>
        <translation>无法使用 {name}</translation>
    </message>
    <message>
        <source>The picture can’t be used</source>
        <translation>无法使用该图片</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>自定义图片</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{card:the} to its foundation</source>
        <translation>{card}移到收牌区</translation>
    </message>
    <message>
        <source>{card:the} onto {under:the} in column {column}</source>
        <translation>{card}移到第 {column} 列的{under}上</translation>
    </message>
    <message>
        <source>{card:the} to empty column {column}</source>
        <translation>{card}移到空的第 {column} 列</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>已重翻废牌堆。</translation>
    </message>
    <message>
        <source>Turned the waste over, for pass {number} of {passes}.</source>
        <translation>已重翻废牌堆，进入第 {number} 轮，共 {passes} 轮。</translation>
    </message>
    <message>
        <source>Moved {move}, turning up {card:the}.</source>
        <translation>已把{move}，翻开了{card}。</translation>
    </message>
    <message>
        <source>Moved {move}, uncovering {card:the}.</source>
        <translation>已把{move}，露出了{card}。</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>已把{move}。</translation>
    </message>
    <message>
        <source>Drew {0:the}.</source>
        <translation>翻出了{0}。</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the}.</source>
        <translation>翻出了{0}，下面是{1}。</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the} and {2:the}.</source>
        <translation>翻出了{0}，下面是{1}和{2}。</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>又走了 %n 步，收牌完成。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>已收起 %n 张安全牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>重翻废牌堆，扣 %n 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>从收牌区取回一张牌，扣 %n 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Took back Finish.</source>
        <translation>已撤销一键完成。</translation>
    </message>
    <message>
        <source>Took back a draw.</source>
        <translation>已撤销一次翻牌。</translation>
    </message>
    <message>
        <source>Took back a move: {move}.</source>
        <translation>已撤销一步：{move}。</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>没有拿起任何牌。</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>已拿起{card}及其上的 %n 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card:the}.</source>
        <translation>已拿起{card}。</translation>
    </message>
    <message>
        <source>{card:The} has no move.</source>
        <translation>{card}无处可放。</translation>
    </message>
    <message>
        <source>{card:The} has no other move.</source>
        <translation>{card}没有别处可放。</translation>
    </message>
    <message>
        <source>Only a king can go in an empty column.</source>
        <translation>空列只能放 K。</translation>
    </message>
    <message>
        <source>{card:The} can’t go to its foundation yet.</source>
        <translation>{card}还不能放入收牌区。</translation>
    </message>
    <message>
        <source>There are no cards left to draw.</source>
        <translation>没有牌可翻了。</translation>
    </message>
    <message>
        <source>No card is safe to send home.</source>
        <translation>没有可收的安全牌。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>Finish needs every card face up and within reach.</source>
        <translation>所有牌都已翻开且都能取到时，才能一键完成。</translation>
    </message>
    <message>
        <source>This round is won.</source>
        <translation>本局已获胜。</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>牌堆的最后一轮已经翻完。</translation>
    </message>
    <message>
        <source>{card:The} is on its foundation already.</source>
        <translation>{card}已在收牌区。</translation>
    </message>
    <message>
        <source>Cards can’t be put on the stock or the waste.</source>
        <translation>不能把牌放到牌堆或废牌堆上。</translation>
    </message>
    <message>
        <source>{card:The} can’t go on {under:the}.</source>
        <translation>{card}不能放在{under}上。</translation>
    </message>
    <message>
        <source>{card:The} could go, but that would shift the stock’s threes.</source>
        <translation>{card}可以收起，但会使牌堆三张一组的顺序错位。</translation>
    </message>
    <message>
        <source>{card:The} could go, but {other:the} may need to lie on it.</source>
        <translation>{card}可以收起，但{other}可能还要接在它上面。</translation>
    </message>
</context>
<context>
    <name>readings</name>
    <message>
        <source>{0}.</source>
        <comment>Ends a spoken phrase, for a pause</comment>
        <translation>{0}。</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <translation>收牌区：{cards}。</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translation>收牌区是空的。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>已收起 %n 张牌</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message>
        <source>With help: the tutor will stop you before a costly move.</source>
        <translation>受助：陪练会在你走出吃亏的一步前拦住你。</translation>
    </message>
    <message>
        <source>Deal {number} had only Finish to go, and counts as a win.</source>
        <translation>牌局 {number} 只差一键完成，算作获胜。</translation>
    </message>
    <message>
        <source>Your practice is waiting.</source>
        <translation>你的练习已搁置，随时可以继续。</translation>
    </message>
    <message>
        <source>Your round of deal {number} is waiting.</source>
        <translation>牌局 {number} 已搁置，随时可以继续。</translation>
    </message>
    <message>
        <source>{deal}: {game}.</source>
        <translation>{deal}：{game}。</translation>
    </message>
    <message>
        <source>{deal}, as you left it.</source>
        <translation>{deal}，接着上次继续。</translation>
    </message>
    <message>
        <source>{deal}, from the start.</source>
        <translation>{deal}，从头开始。</translation>
    </message>
    <message>
        <source>{deal} is back, as you left it.</source>
        <translation>已找回{deal}，进度保持原样。</translation>
    </message>
    <message>
        <source>This is practice, outside your statistics.</source>
        <translation>这是练习，不计入统计。</translation>
    </message>
    <message>
        <source>This is practice. The unknown cards were filled in at random.</source>
        <translation>这是练习。未知的牌已随机补齐。</translation>
    </message>
    <message>
        <source>This is a practice copy.</source>
        <translation>这是练习副本。</translation>
    </message>
    <message>
        <source>The daily deal for {day}: {game}.</source>
        <translation>{day}的每日牌局：{game}。</translation>
    </message>
    <message>
        <source>Practice, deal {number}</source>
        <translation>练习，牌局 {number}</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>练习牌面</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>每日牌局，{day}</translation>
    </message>
    <message>
        <source>no moves left</source>
        <translation>已无走法</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>Of a round that can be brought back</comment>
        <translation>已被替换</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n 分钟前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n 小时前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n 天前</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. {mark}. Can you beat that?</source>
        <extracomment>{mark} is “Clean”, “With help” or “Coach played”, standing alone.</extracomment>
        <translation>我以 {moves}、{time} 赢下了 Klondike 纸牌接龙的牌局 {number}（{game}），{mark}获胜。你能超越吗？</translation>
    </message>
    <message>
        <source>{moves} (par {par})</source>
        <translation>{moves}（标准步数 {par}）</translation>
    </message>
    <message>
        <source>Klondike daily, {day}</source>
        <translation>Klondike 每日牌局，{day}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>连胜：%n 天</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Spent</source>
        <comment>No pass is left. Keep it short.</comment>
        <translation>已用完</translation>
    </message>
    <message>
        <source>{number} of {passes}</source>
        <comment>A pass. Keep it short.</comment>
        <translation>{number}/{passes}</translation>
    </message>
</context>
<context>
    <name>upgrading</name>
    <message>
        <source>Upgrading your saved games. This happens only once.</source>
        <translation>正在升级存档，只需进行这一次。</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Keep drawing until {card:the} comes up.</source>
        <translation>继续翻牌，直到翻出{card}。</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}.</source>
        <extracomment>{card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.</extracomment>
        <translation>{card}能让{other}有位置可接。</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}, which turns up a card in column {column}.</source>
        <translation>{card}能让{other}有位置可接，从而翻开第 {column} 列的一张牌。</translation>
    </message>
    <message>
        <source>Bringing {card:the} back down makes a place for {other:the}.</source>
        <translation>从收牌区取回{card}，能让{other}有位置可接。</translation>
    </message>
    <message>
        <source>Moving {card:the} clears a place for {other:the}.</source>
        <translation>移动{card}能给{other}腾出位置。</translation>
    </message>
    <message>
        <source>Moving {card:the} frees {other:the} to go home.</source>
        <translation>移开{card}后，{other}就能收起。</translation>
    </message>
    <message>
        <source>Moving {card:the} empties a column for {other:the}.</source>
        <translation>移动{card}能给{other}腾出一个空列。</translation>
    </message>
    <message>
        <source>Sending {card:the} home lets {other:the} follow.</source>
        <translation>收起{card}后，{other}也能跟着收起。</translation>
    </message>
    <message>
        <source>Taking {card:the} uncovers {other:the}, which drawing alone would not reach.</source>
        <translation>取走{card}能露出{other}，光靠翻牌是取不到它的。</translation>
    </message>
    <message>
        <source>Taking {card:the} shifts the stock, so that {other:the} comes up.</source>
        <translation>取走{card}会使牌堆错位，从而能翻到{other}。</translation>
    </message>
    <message>
        <source>That leads to turning up the card under {other:the}.</source>
        <extracomment>The card under it is the face-down one that it covers.</extracomment>
        <translation>这样接下去能翻开{other}下面的牌。</translation>
    </message>
    <message>
        <source>Playing {card:the} leads to turning up the card under {other:the}.</source>
        <translation>走{card}，接下去能翻开{other}下面的牌。</translation>
    </message>
    <message>
        <source>The better plan plays {card:the}, and turns up the card under {other:the}.</source>
        <translation>更好的计划是走{card}，并翻开{other}下面的牌。</translation>
    </message>
    <message>
        <source>The card under {other:the} can be turned up afterwards.</source>
        <translation>{other}下面的牌可以之后再翻开。</translation>
    </message>
    <message>
        <source>From there the round can be won.</source>
        <translation>从那里走下去，本局就能获胜。</translation>
    </message>
    <message>
        <source>This leads to a card that is still in the stock.</source>
        <translation>这是为了用上还在牌堆里的一张牌。</translation>
    </message>
    <message>
        <source>No card ever needs to lie on an ace or a 2, so {card:the} can go home.</source>
        <translation>任何牌都不需要接在 A 或 2 上，所以{card}可以收起。</translation>
    </message>
    <message>
        <source>Both cards that could lie on {card:the} are home, so it is safe there too.</source>
        <translation>能接在{card}上的两张牌都已收起，所以它也可以放心收起。</translation>
    </message>
    <message>
        <source>No card needs {card:the} for a place any more, so it can go home.</source>
        <extracomment>That is, no card needs to be built on it.</extracomment>
        <translation>已经没有牌需要接在{card}上，所以它可以收起。</translation>
    </message>
    <message>
        <source>Dig the deeper column first: more cards lie under {card:the} than under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>先挖更深的一列：{card}下面的牌比{other}下面的多。</translation>
    </message>
    <message>
        <source>No other card needs the place on {other:the}, so it is free to use.</source>
        <translation>没有别的牌需要{other}上的位置，所以可以放心使用。</translation>
    </message>
    <message>
        <source>There is an empty column for every king that needs one, so use one.</source>
        <translation>每张需要空列的 K 都有空列可用，所以尽管用一个。</translation>
    </message>
    <message>
        <source>Turning up a card is worth more than keeping the place on {other:the}.</source>
        <translation>翻开一张牌比留着{other}上的位置更有价值。</translation>
    </message>
    <message>
        <source>An empty column is well spent on a king that turns up a card.</source>
        <translation>把空列给能翻开一张牌的 K，是值得的。</translation>
    </message>
    <message>
        <source>Going home turns up a card without using a place in the columns.</source>
        <translation>收起它能翻开一张牌，又不占用牌列中的位置。</translation>
    </message>
    <message>
        <source>This is the last pass, so take {card:the} before a draw buries it.</source>
        <translation>这是最后一轮，趁{card}还没被翻出的牌盖住，先取走它。</translation>
    </message>
    <message>
        <source>Passes are limited, so take {card:the} while it is on top.</source>
        <translation>轮数有限，趁{card}还在最上面，先取走它。</translation>
    </message>
    <message>
        <source>Each card that goes home pays, even if the round is lost.</source>
        <translation>每收起一张牌都有收益，即使本局输了也一样。</translation>
    </message>
    <message>
        <source>See what the stock holds first: it will come round again.</source>
        <translation>先看看牌堆里有什么，这些牌还会再轮到。</translation>
    </message>
    <message>
        <source>The stock still holds cards that have not been seen.</source>
        <translation>牌堆里还有没见过的牌。</translation>
    </message>
    <message>
        <source>Watch for a way to move {card:the}: no column has more cards face down.</source>
        <translation>留意移动{card}的机会：没有哪一列的暗牌比这一列更多。</translation>
    </message>
    <message>
        <source>{card:The} would take the only place for {other:the}.</source>
        <translation>{card}会占掉{other}唯一能接的位置。</translation>
    </message>
    <message>
        <source>{card:The} would use up the place on {other:the}, which a hidden card may need.</source>
        <translation>{card}会占掉{other}上的位置，而某张暗牌可能需要它。</translation>
    </message>
    <message>
        <source>Moving {card:the} would dig a shallower column than the one under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>移动{card}所挖的那一列，比{other}下面的那一列浅。</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which {other:the} needs.</source>
        <translation>{card}会占掉唯一的空列，而{other}需要它。</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, but {other:the} needs the other colour.</source>
        <extracomment>{card} is a king, and {other} a queen that needs a king of the other colour.</extracomment>
        <translation>{card}会占掉唯一的空列，但{other}需要另一种颜色的 K。</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which another king may need more.</source>
        <translation>{card}会占掉唯一的空列，而另一张 K 可能更需要它。</translation>
    </message>
    <message>
        <source>Moving {card:the} would empty a column with no king ready to fill it.</source>
        <translation>移动{card}会空出一列，却没有现成的 K 可以放进去。</translation>
    </message>
    <message>
        <source>Building {card:the} serves no plan yet: no column is waiting to move onto it.</source>
        <translation>现在接上{card}还没有用处：没有哪一列等着移到它上面。</translation>
    </message>
    <message>
        <source>{card:The} would cover {other:the}, which can soon go home.</source>
        <translation>{card}会压住很快就能收起的{other}。</translation>
    </message>
    <message>
        <source>{card:The} would go home while {other:the} may still need to lie on it.</source>
        <translation>{card}会被收起，而{other}可能还需要接在它上面。</translation>
    </message>
    <message>
        <source>{card:The} would go home while a hidden card may still need to lie on it.</source>
        <translation>{card}会被收起，而某张暗牌可能还需要接在它上面。</translation>
    </message>
    <message>
        <source>{card:The} is not yet safe at home: a card that could lie on it is still in play.</source>
        <translation>现在收起{card}还不安全：有一张能接在它上面的牌还没收起。</translation>
    </message>
    <message>
        <source>Going home, {card:the} would bury {other:the}, which has to come back down.</source>
        <translation>收起{card}会压住{other}，而后者还得从收牌区取回。</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}.</source>
        <translation>取走{card}会使牌堆错位，翻牌就再也取不到{other}了。</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that {other:the} is not there when needed.</source>
        <translation>取走{card}会使牌堆错位，需要{other}时就取不到它。</translation>
    </message>
    <message>
        <source>Taking {card:the} now would change which stock cards come up, so it is better left.</source>
        <translation>现在取走{card}会改变牌堆中能翻到的牌，所以最好先留着。</translation>
    </message>
    <message>
        <source>A draw would bury {card:the}, and drawing alone would never bring it back.</source>
        <translation>再翻牌会盖住{card}，而光靠翻牌再也翻不回它。</translation>
    </message>
    <message>
        <source>Drawing past {card:the} means waiting for another pass, and passes are limited.</source>
        <translation>翻过{card}就得再等一轮，而轮数有限。</translation>
    </message>
    <message>
        <source>See the whole stock before you take {card:the}, since that shifts the next pass.</source>
        <translation>先看完整个牌堆再取{card}，因为取走它会使下一轮错位。</translation>
    </message>
    <message>
        <source>{card:The} comes up again in the next pass, so see the whole stock first.</source>
        <translation>{card}下一轮还会翻出来，所以先看完整个牌堆。</translation>
    </message>
    <message>
        <source>That move will still be open once you have seen the whole stock, so look first.</source>
        <translation>看完整个牌堆之后，那一步仍然能走，所以先看牌。</translation>
    </message>
    <message>
        <source>Moving {card:the} can wait, so see what another move turns up first.</source>
        <translation>移动{card}不急，先看看另一步能翻开什么。</translation>
    </message>
    <message>
        <source>The order matters: play {other:the} before {card:the}.</source>
        <translation>顺序很重要：先走{other}，再走{card}。</translation>
    </message>
    <message>
        <source>Turn up a card before a draw buries {card:the}, which may then have a use.</source>
        <translation>趁{card}还没被盖住，先翻开一张暗牌，到时{card}也许就用得上。</translation>
    </message>
    <message>
        <source>Moving {card:the} would turn up no card, so leave it until there is a reason.</source>
        <translation>移动{card}翻不开任何牌，等有理由时再动它。</translation>
    </message>
    <message>
        <source>Moving {card:the} is about as good.</source>
        <translation>移动{card}的效果也差不多。</translation>
    </message>
    <message>
        <source>The moves are close.</source>
        <translation>这几种走法相差不大。</translation>
    </message>
    <message>
        <source>The coach can’t put the reason into words.</source>
        <translation>教练无法用语言说明理由。</translation>
    </message>
    <message>
        <source>Moving {card:the} turns up a card in column {column}.</source>
        <translation>移动{card}能翻开第 {column} 列的一张牌。</translation>
    </message>
</context>
</TS>
