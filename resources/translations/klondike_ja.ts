<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Klondike</source>
        <translation>クロンダイクについて</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It makes no network connection.</source>
        <translation>MITライセンスの自由ソフトウェアです。ネットワークには接続しません。</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>ソルバー</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>使用ソフトウェア</translation>
    </message>
    <message>
        <source>The game’s icon</source>
        <translation>ゲームのアイコン</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>バージョン {number}</translation>
    </message>
    <message>
        <source>Klondike</source>
        <translation>クロンダイク</translation>
    </message>
    <message>
        <source>Its method owes much to lonelybot, and to Solvitaire by Blake and Gent.</source>
        <translation>解き方は、lonelybotと、BlakeとGentによるSolvitaireを大いに参考にしています。</translation>
    </message>
    <message>
        <source>It is compiled, and runs at full speed.</source>
        <translation>コンパイル済みで、最高速で動作します。</translation>
    </message>
    <message>
        <source>It is not compiled here, so it takes longer to answer.</source>
        <translation>この環境ではコンパイルされていないため、応答に時間がかかります。</translation>
    </message>
    <message>
        <source>The full texts of the licences are in {folder}</source>
        <translation>ライセンスの全文の場所：{folder}</translation>
    </message>
    <message>
        <source>The packages carry the full texts in their “licences” folder.</source>
        <translation>全文は各パッケージの「licences」フォルダーにあります。</translation>
    </message>
    <message>
        <source>PSF licence</source>
        <translation>PSFライセンス</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>パブリックドメイン</translation>
    </message>
    <message>
        <source>GPL v2, with exception</source>
        <translation>GPL v2（例外条項付き）</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New deal</source>
        <translation>新しい配札(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Daily deal…</source>
        <translation>デイリー配札(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Open deal…</source>
        <translation>配札を開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the deal on the &amp;clipboard</source>
        <translation>クリップボードの配札を開く(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>成績(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>Turn cards from the stock</comment>
        <translation>めくる(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Send safe cards home</source>
        <translation>安全なカードを上げる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <comment>Play every card home</comment>
        <translation>仕上げ(&amp;F)</translation>
    </message>
    <message>
        <source>Stoc&amp;k strip</source>
        <comment>A row of the stock’s cards</comment>
        <translation>山札の一覧(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Auto move</source>
        <translation>おまかせ(&amp;A)</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>まだクリアできる？(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable move</source>
        <translation>クリア可能な局面まで戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>お手本を見る(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>振り返り(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <comment>A verb: practise</comment>
        <translation>トレーニング(&amp;T)…</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>このまま進める</translation>
    </message>
    <message>
        <source>Turn the tutor off</source>
        <translation>チューターをオフ</translation>
    </message>
    <message>
        <source>Copy link to this &amp;deal</source>
        <translation>この配札のリンクをコピー(&amp;D)</translation>
    </message>
    <message>
        <source>Copy link to this &amp;position</source>
        <translation>この局面のリンクをコピー(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;table as text</source>
        <translation>盤面をテキストでコピー(&amp;T)</translation>
    </message>
    <message>
        <source>Copy daily &amp;result</source>
        <translation>デイリーの結果をコピー(&amp;R)</translation>
    </message>
    <message>
        <source>Ro&amp;unds…</source>
        <translation>プレイ一覧(&amp;U)…</translation>
    </message>
    <message>
        <source>Show a &amp;winning move</source>
        <translation>勝てる手を表示(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Play a winning move</source>
        <translation>勝てる手を実行(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>挑戦状をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>設定(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Klondike</source>
        <translation>クロンダイクについて(&amp;A)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Resume &amp;play</source>
        <translation>再開(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Bring back my moves</source>
        <translation>前の手順を復元(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Bring back deal {0}</source>
        <translation>配札 {0} を復元(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Bring back the replaced round</source>
        <translation>直前のプレイを復元(&amp;B)</translation>
    </message>
    <message>
        <source>Back to &amp;my round</source>
        <translation>自分のプレイに戻る(&amp;M)</translation>
    </message>
    <message>
        <source>Back to &amp;my practice</source>
        <translation>練習に戻る(&amp;M)</translation>
    </message>
    <message>
        <source>Bac&amp;k to deal {0}</source>
        <translation>配札 {0} に戻る(&amp;K)</translation>
    </message>
</context>
<context>
    <name>Attempts</name>
    <message>
        <source>Attempts</source>
        <translation>挑戦の一覧</translation>
    </message>
    <message>
        <source>Attempt {number}: {moves} in {time}</source>
        <translation>挑戦{number}回目：{moves}、{time}</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Game bar</source>
        <translation>ゲームバー</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Moves made</source>
        <translation>進んだ手数</translation>
    </message>
    <message>
        <source>Luck of the cards</source>
        <translation>カードの運</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>The stock strip is off.</source>
        <translation>山札の一覧はオフです。</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily deal</source>
        <translation>デイリー配札</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連続記録</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>クリア日数</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <translation>今月のクリア日数</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A button: play this day’s deal</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Month complete!</source>
        <translation>全日クリア！</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>%n日中{won}日クリア</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>自力でクリア</translation>
    </message>
</context>
<context>
    <name>Day</name>
    <message>
        <source>Won on the day</source>
        <translation>当日にクリア</translation>
    </message>
    <message>
        <source>Won, but not for the streak</source>
        <translation>クリア（連続記録の対象外）</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
</context>
<context>
    <name>DayPanel</name>
    <message>
        <source>&amp;Copy result</source>
        <translation>結果をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>You won this deal on the day.</source>
        <translation>この配札は当日にクリアしました。</translation>
    </message>
    <message>
        <source>You won with Auto move, which doesn’t count for the streak.</source>
        <translation>おまかせを使ったクリアなので、連続記録には入りません。</translation>
    </message>
    <message>
        <source>You won this deal later, which doesn’t count for the streak.</source>
        <translation>後日のクリアなので、連続記録には入りません。</translation>
    </message>
    <message>
        <source>Your round is in progress, as you left it.</source>
        <translation>中断したところから続けられます。</translation>
    </message>
    <message>
        <source>You can still win this deal, but past days don’t mend a streak.</source>
        <translation>今からでもクリアできますが、過去の日の分では連続記録はつながりません。</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to keep your streak going.</source>
        <translation>今日の配札はクリア可能です。今日中にクリアして連続記録を伸ばしましょう。</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to start a streak.</source>
        <translation>今日の配札はクリア可能です。今日中にクリアして連続記録を始めましょう。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>As in golf: the moves in the solver’s win</comment>
        <translation>パー</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>Followed by a mark, such as Clean</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピー済み</translation>
    </message>
    <message>
        <source>Copied the result, to paste into a chat.</source>
        <translation>結果をコピーしました。チャットに貼り付けられます。</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Go on showing the moves</comment>
        <translation>再生</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>One move back</comment>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>One move on</comment>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Habits</source>
        <translation>くせ</translation>
    </message>
    <message>
        <source>The wins in 100 rounds that each has lately cost, and how often.</source>
        <translation>それぞれのくせで最近逃したクリアの数（100プレイあたり）と、その回数です。</translation>
    </message>
    <message>
        <source>What each has lately cost in a round, and how often.</source>
        <translation>それぞれのくせによる最近の損失（1プレイあたり）と、その回数です。</translation>
    </message>
    <message>
        <source>Too few choices to tell yet.</source>
        <translation>選択の場面がまだ少なく、判定できません。</translation>
    </message>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost}（%Ln回）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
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
        <translation>ゲーム：{variant}、{detail}</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Draw mode</source>
        <translation>めくる枚数</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>Classic, Three passes or Vegas</comment>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>That loses nothing. Which card would you play?</source>
        <translation>それなら損はありません。どのカードを動かしますか？</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <comment>The costly ones</comment>
        <translation>手を見る</translation>
    </message>
    <message>
        <source>Find them first</source>
        <comment>The better moves</comment>
        <translation>まず自分で探す</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>The next costly move</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>The better move</comment>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Play it out</source>
        <comment>Show the better moves on the table</comment>
        <translation>続きを見る</translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message>
        <source>A habit to work on</source>
        <translation>直したいくせ</translation>
    </message>
    <message>
        <source>No habit stands out.</source>
        <translation>目立つくせはありません。</translation>
    </message>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>{choices}のうち%Ln回ありました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln回の選択</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs you about {money} a round.</source>
        <translation>1プレイあたり約{money}の損になっています。</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>100プレイあたり約%Ln回のクリアを逃しています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History of rounds</source>
        <translation>プレイの履歴</translation>
    </message>
    <message>
        <source>Won deal {deal}</source>
        <translation>配札 {deal} クリア</translation>
    </message>
    <message>
        <source>Lost deal {deal}</source>
        <translation>配札 {deal} 失敗</translation>
    </message>
    <message>
        <source>Abandoned deal {deal}</source>
        <translation>配札 {deal} ギブアップ</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>A tag on a round of the daily deal</comment>
        <translation>デイリー</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>挑戦%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Klondike is already running with the data in {0}, but does not answer. Close it and try again.</source>
        <translation>クロンダイクは {0} のデータですでに起動していますが、応答がありません。終了してからもう一度お試しください。</translation>
    </message>
    <message>
        <source>Klondike is already running, and cannot be reached: {0}</source>
        <translation>クロンダイクはすでに起動していますが、接続できません：{0}</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>The language will change when you close Settings.</source>
        <translation>言語は設定を閉じると切り替わります。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <comment>A choice of language</comment>
        <translation>システムと同じ</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>The lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>次のレッスン(&amp;N)</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>レッスン {number}/{total}</translation>
    </message>
    <message>
        <source>Play the example</source>
        <translation>例を再生</translation>
    </message>
    <message>
        <source>Try its puzzles</source>
        <translation>問題を解く</translation>
    </message>
    <message>
        <source>Extra wins in 100 rounds, measured on a model pupil and not on people.</source>
        <translation>100プレイあたりに増えるクリア数です。人ではなく、生徒役のプログラムで測定しました。</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>得られるもの</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>引き換えになるもの</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>例</translation>
    </message>
</context>
<context>
    <name>LinkedText</name>
    <message>
        <source>Link: {text}.</source>
        <translation>リンク：{text}。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>New deals &amp;are</source>
        <comment>Opens a list: Any, Easy…</comment>
        <translation>新しい配札の種類(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a &amp;game</source>
        <translation>ゲームを選ぶ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <comment>Opens a list: ways to use the hidden cards</comment>
        <translation>のぞき見(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <comment>A menu, and a noun</comment>
        <translation>操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>コーチ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>共有(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>Your saved games are in reach again.</source>
        <translation>セーブデータをまた使えるようになりました。</translation>
    </message>
    <message>
        <source>{file} is the file in use.</source>
        <translation>{file} は現在使用中のファイルです。</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>{file} を読み込み中…</translation>
    </message>
    <message>
        <source>Merging saved games: {share}</source>
        <translation>セーブデータを統合中：{share}</translation>
    </message>
    <message>
        <source>{file} is merged.</source>
        <translation>{file} を統合しました。</translation>
    </message>
    <message>
        <source>Another copy of your saved games came, and is merged with this one.</source>
        <translation>セーブデータの別のコピーが見つかったため、今のデータに統合しました。</translation>
    </message>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>結果が%Ln件加わりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>途中のプレイが%Ln件加わりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>It held nothing new.</source>
        <translation>新しい内容はありませんでした。</translation>
    </message>
    <message>
        <source>Could not merge {file}: {reason}</source>
        <translation>{file} を統合できませんでした：{reason}</translation>
    </message>
    <message>
        <source>{file} is from a newer Klondike, so it was not merged.</source>
        <translation>{file} は新しいバージョンのクロンダイクのものなので、統合しませんでした。</translation>
    </message>
    <message>
        <source>{file} is not a Klondike data file, so it was not merged.</source>
        <translation>{file} はクロンダイクのデータファイルではないため、統合しませんでした。</translation>
    </message>
    <message>
        <source>{file} is damaged, so it was not merged.</source>
        <translation>{file} は破損しているため、統合しませんでした。</translation>
    </message>
</context>
<context>
    <name>Month</name>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Every day is won</source>
        <translation>すべての日をクリア</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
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
        <translation>クリア可能に戻りました。</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>お手本を見る</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>新しい配札</translation>
    </message>
    <message>
        <source>Peek</source>
        <comment>A button: look at the hidden cards</comment>
        <translation>のぞき見</translation>
    </message>
    <message>
        <source>Nothing more can be gained in this round.</source>
        <translation>このプレイでは、これ以上の成果は望めません。</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>再開しました。</translation>
    </message>
    <message>
        <source>Drag a card, or click it to play it.</source>
        <translation>カードはドラッグするか、クリックして動かします。</translation>
    </message>
    <message>
        <source>You have had help, so this round sets no record.</source>
        <translation>手助けを受けたので、このプレイは自己ベストの対象外です。</translation>
    </message>
    <message>
        <source>Showing a way to win, on a practice copy.</source>
        <translation>練習用のコピーでお手本を再生中です。</translation>
    </message>
    <message>
        <source>Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.</source>
        <translation>矢印キーで移動、Enterでカードを動かし、Dでめくり、Lで盤面を読み上げます。そのほかはF1で確認できます。</translation>
    </message>
    <message>
        <source>The coach has played: a win counts, but not for records or the daily streak. Undo at once to take that back.</source>
        <translation>コーチが代わりに動かしました。クリアには数えますが、自己ベストとデイリーの連続記録の対象外です。すぐ元に戻せば取り消せます。</translation>
    </message>
    <message>
        <source>Back to the last winnable move</source>
        <translation>クリア可能な局面まで戻る</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>The demonstration has stopped.</source>
        <translation>お手本を止めました。</translation>
    </message>
    <message>
        <source>This round is practice, so it stays out of your statistics.</source>
        <translation>このプレイは練習なので、成績には入りません。</translation>
    </message>
    <message>
        <source>This is no dead end: there is still a way on.</source>
        <translation>手詰まりではありません。まだ先に進めます。</translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message>
        <source>Open deal</source>
        <translation>配札を開く</translation>
    </message>
    <message>
        <source>Deal number, link or table</source>
        <translation>配札番号、リンク、盤面</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>盤面の例</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Type a number from 1 to 1,000,000, paste a link, or write down your own table.</source>
        <translation>1から1,000,000までの番号を入力するか、リンクを貼り付けるか、盤面を書いてください。</translation>
    </message>
    <message>
        <source>Opens this table ({game}) after {moves}, for practice.</source>
        <translation>この盤面（{game}）の{moves}後の局面を練習として開きます。</translation>
    </message>
    <message>
        <source>Opens this table ({game}) for practice.</source>
        <translation>この盤面（{game}）を練習として開きます。</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}) after {moves}, for practice.</source>
        <translation>配札 {deal}（{game}）の{moves}後の局面を練習として開きます。</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}), with {moves} and {time} to beat.</source>
        <translation>配札 {deal}（{game}）を開きます。目標は{moves}、{time}です。</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}).</source>
        <translation>配札 {deal}（{game}）を開きます。</translation>
    </message>
    <message>
        <source>The stock is on pass {0}.</source>
        <translation>山札は{0}周目です。</translation>
    </message>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>不明なカード%n枚はランダムに補います。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>{button}: press {key}.</source>
        <translation>{button}：{key}を押します。</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The command that sends every card home</comment>
        <translation>仕上げ</translation>
    </message>
    <message>
        <source>Every card can go home.</source>
        <translation>すべてのカードを組札に上げられます。</translation>
    </message>
    <message>
        <source>Copy challenge</source>
        <translation>挑戦状をコピー</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>The command</comment>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再挑戦</translation>
    </message>
    <message>
        <source>This deal can be won from the start.</source>
        <translation>この配札は、最初からやり直せばクリア可能です。</translation>
    </message>
    <message>
        <source>This round comes to {money}.</source>
        <translation>このプレイの収支は{money}です。</translation>
    </message>
    <message>
        <source>No moves left that help</source>
        <translation>手詰まりです</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>新しい配札</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>ReadingKeys</name>
    <message>
        <source>There is no message yet.</source>
        <translation>メッセージはまだありません。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>一時停止中です。</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Practice</source>
        <comment>A round outside the statistics</comment>
        <translation>練習</translation>
    </message>
    <message>
        <source>Tutor on</source>
        <comment>A mark in the bar: keep it short</comment>
        <translation>チューター</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under the round&apos;s clock</comment>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Under a deal&apos;s number</comment>
        <translation>配札</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>Under a date</comment>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>収支</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The sum of all Vegas rounds</comment>
        <translation>通算収支</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>目標タイム</translation>
    </message>
    <message>
        <source>Moves to beat</source>
        <translation>目標手数</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>Under a sum of money</comment>
        <translation>期待額</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>Of winning, under a percentage</comment>
        <translation>勝算</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>Under Yes or No</comment>
        <translation>クリア可能</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>今日の配札はまだプレイしていません。</translation>
    </message>
    <message>
        <source>Today’s deal is in progress.</source>
        <translation>今日の配札はプレイ中です。</translation>
    </message>
    <message>
        <source>Today’s deal is won.</source>
        <translation>今日の配札はクリア済みです。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}: a mistake</source>
        <translation>{number}手目：疑問手</translation>
    </message>
    <message>
        <source>Move {number}: a blunder</source>
        <translation>{number}手目：悪手</translation>
    </message>
    <message>
        <source>Move {number}: the losing move</source>
        <translation>{number}手目：敗着</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>残り%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>開始局面</translation>
    </message>
    <message>
        <source>After move {number} of {total}</source>
        <translation>全{total}手中{number}手目のあと</translation>
    </message>
    <message>
        <source>A peek at the hidden cards</source>
        <translation>裏向きのカードをのぞき見</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>より良い手を見つけて、盤面で試してください。</translation>
    </message>
    <message>
        <source>Find a way on, and play it on the table.</source>
        <translation>先に進む手を見つけて、盤面で試してください。</translation>
    </message>
    <message>
        <source>That is about as good as the coach’s move.</source>
        <translation>コーチの手と同じくらい良い手です。</translation>
    </message>
    <message>
        <source>That is the coach’s move.</source>
        <translation>コーチと同じ手です。</translation>
    </message>
    <message>
        <source>Right!</source>
        <comment>The player has found a good move</comment>
        <translation>正解！</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>もっと良い手があります</translation>
    </message>
    <message>
        <source>That is the move that you played.</source>
        <translation>それは実際にあなたが選んだ手です。</translation>
    </message>
    <message>
        <source>It costs {amount}.</source>
        <translation>この手では{amount}を失います。</translation>
    </message>
    <message>
        <source>There was a way on</source>
        <translation>まだ先に進めました</translation>
    </message>
    <message>
        <source>Move {number}: a costly move</source>
        <translation>{number}手目：損な手</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>挑戦{number}回目</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Of a move: taken back</comment>
        <translation>取り消し済み</translation>
    </message>
    <message>
        <source>Your move in the round</source>
        <translation>実際に選んだ手</translation>
    </message>
    <message>
        <source>Stopping here</source>
        <translation>ここでやめた場合</translation>
    </message>
    <message>
        <source>You stopped here.</source>
        <translation>ここでやめました。</translation>
    </message>
    <message>
        <source>You moved {move}.</source>
        <translation>{move}移しました。</translation>
    </message>
    <message>
        <source>You drew from the stock.</source>
        <translation>山札をめくりました。</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>捨て札を山札に戻しました。</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>ここでやめる</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>山札をめくる</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>捨て札を山札に戻す</translation>
    </message>
    <message>
        <source>Draw on, then move {move}</source>
        <translation>めくり進めてから、{move}移す</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <comment>An order: {move} is a card and its place</comment>
        <translation>{move}移す</translation>
    </message>
    <message>
        <source>Expected money</source>
        <translation>期待額</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>勝算</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>勝算%nポイント</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in {moves}</source>
        <translation>{moves}でクリア</translation>
    </message>
    <message>
        <source>Lost after {moves}</source>
        <translation>{moves}で失敗</translation>
    </message>
    <message>
        <source>Abandoned after {moves}</source>
        <translation>{moves}でギブアップ</translation>
    </message>
    <message>
        <source>{moves} so far</source>
        <translation>ここまで{moves}</translation>
    </message>
    <message>
        <source>The figures go by the cards that you could see.</source>
        <translation>数値は、見えていたカードに基づいています。</translation>
    </message>
    <message>
        <source>In this round the habit cost {amount}, small slips included.</source>
        <translation>今回のプレイでは、このくせで、小さな損も含めて{amount}を失いました。</translation>
    </message>
    <message>
        <source>The habit that cost most</source>
        <translation>いちばん損をしたくせ</translation>
    </message>
    <message>
        <source>Par, the solver’s shortest win, is {moves}.</source>
        <translation>パー（ソルバーの最短クリア）は{moves}です。</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>運の影響はほとんどありませんでした。</translation>
    </message>
    <message>
        <source>Luck was with you: the cards that turned up gave {amount}.</source>
        <translation>運が味方しました。表になったカードで{amount}を得ました。</translation>
    </message>
    <message>
        <source>Luck was against you: the cards that turned up took {amount}.</source>
        <translation>運に恵まれませんでした。表になったカードで{amount}を失いました。</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review: {deal}, {game}</source>
        <translation>振り返り：{deal}、{game}</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>ここからプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Opens this table for practice.</source>
        <translation>この盤面を練習として開きます。</translation>
    </message>
</context>
<context>
    <name>RoundsDialog</name>
    <message>
        <source>Rounds</source>
        <translation>プレイ一覧</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>プレイを終了(&amp;E)</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translation>中断中のプレイはありません。</translation>
    </message>
    <message>
        <source>You can bring this round back until your next move.</source>
        <translation>次にカードを動かす前なら、このプレイを復元できます。</translation>
    </message>
    <message>
        <source>A round waits until you end it.</source>
        <translation>中断中のプレイは、自分で終了するまで残ります。</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>復元(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>続きから(&amp;P)</translation>
    </message>
    <message>
        <source>Ended: {round}.</source>
        <translation>終了しました：{round}。</translation>
    </message>
</context>
<context>
    <name>SecondPress</name>
    <message>
        <source>Press the key again to go ahead.</source>
        <translation>実行するには、もう一度キーを押してください。</translation>
    </message>
    <message>
        <source>If the coach plays a move, a win won’t count for the daily streak or for records.</source>
        <translation>コーチが代わりに動かすと、クリアしてもデイリーの連続記録と自己ベストの対象外になります。</translation>
    </message>
    <message>
        <source>Being shown how is help, so this deal would set no record.</source>
        <translation>お手本を見ると手助け扱いになり、この配札は自己ベストの対象外になります。</translation>
    </message>
    <message>
        <source>Asking if you can win is help, so this deal would set no record.</source>
        <translation>クリアできるかをたずねると手助け扱いになり、この配札は自己ベストの対象外になります。</translation>
    </message>
    <message>
        <source>Going back to the last winnable move is help, so this deal would set no record.</source>
        <translation>クリア可能な局面まで戻ると手助け扱いになり、この配札は自己ベストの対象外になります。</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>System</source>
        <comment>Light or dark, as the system is</comment>
        <translation>システム</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>A heading: how the game looks</comment>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>カードの裏面</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>4色のマーク</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>大きな文字</translation>
    </message>
    <message>
        <source>Stock and foundations at the sides</source>
        <translation>山札と組札を左右に置く</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>左利き用の配置</translation>
    </message>
    <message>
        <source>Plays it</source>
        <translation>移動する</translation>
    </message>
    <message>
        <source>Selects it</source>
        <translation>選択する</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>No animation</comment>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A heading over some settings</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>A click on a card</source>
        <translation>カードのクリック</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Send safe cards home automatically</source>
        <translation>安全なカードを自動で上げる</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Either of these two helps every round, so no win sets a record.</source>
        <translation>最後の2つはどちらも毎回「手助けあり」扱いになり、クリアしても自己ベストは記録されません。</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>常に表示</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>The money, in Vegas</source>
        <translation>ベガスの収支</translation>
    </message>
    <message>
        <source>Whether I can still win</source>
        <translation>まだクリアできるか</translation>
    </message>
    <message>
        <source>My chance of winning</source>
        <translation>勝算</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>クリップボードにテキストがありません。</translation>
    </message>
    <message>
        <source>Copied the link to this deal.</source>
        <translation>この配札のリンクをコピーしました。</translation>
    </message>
    <message>
        <source>A link holds up to 10,000 moves, and this round has more.</source>
        <translation>リンクに入るのは10,000手までで、このプレイはそれを超えています。</translation>
    </message>
    <message>
        <source>Copied the link to this position.</source>
        <translation>この局面のリンクをコピーしました。</translation>
    </message>
    <message>
        <source>Copied this table as text, hidden cards and all.</source>
        <translation>裏向きのカードも含めて、盤面をテキストでコピーしました。</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>挑戦状をコピーしました。友だちに送れます。</translation>
    </message>
    <message>
        <source>Copied your result to paste to a friend.</source>
        <translation>結果をコピーしました。友だちに送れます。</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Notes on the round</source>
        <translation>プレイの解説</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>手を評価中</translation>
    </message>
    <message>
        <source>Judging the moves…</source>
        <translation>手を評価中…</translation>
    </message>
    <message>
        <source>&amp;Judge the moves</source>
        <translation>手を評価する(&amp;J)</translation>
    </message>
    <message>
        <source>That counts as help: from then on, no win of this deal sets a record.</source>
        <translation>手助け扱いになり、以後この配札をクリアしても自己ベストは記録されません。</translation>
    </message>
    <message>
        <source>There were too few choices to judge your play.</source>
        <translation>選択の場面が少なすぎて、プレイを評価できません。</translation>
    </message>
    <message>
        <source>No move was a mistake, and there is still a way on.</source>
        <translation>ミスといえる手はなく、まだ先に進めます。</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>ミスはありませんでした。</translation>
    </message>
    <message>
        <source>No one move was a mistake, but small slips added up.</source>
        <translation>大きなミスはありませんでしたが、小さな損が積み重なりました。</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>振り返りを完了できませんでした。</translation>
    </message>
</context>
<context>
    <name>SittingDialog</name>
    <message>
        <source>The puzzle</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <comment>The puzzle’s answer</comment>
        <translation>答えを見る(&amp;S)</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>問題 {number}/{total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The puzzles</comment>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>答えを再生</translation>
    </message>
    <message>
        <source>This puzzle could not be marked.</source>
        <translation>この問題は採点できませんでした。</translation>
    </message>
</context>
<context>
    <name>SkillChart</name>
    <message>
        <source>Chart of skill over time: {first} on {day}, and {last} now</source>
        <translation>実力の推移のグラフ：{day}は{first}、現在は{last}</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Skill</source>
        <translation>実力</translation>
    </message>
    <message>
        <source>Between {low} and {high}, where the coach is 100.</source>
        <translation>{low}～{high}の範囲（コーチは100）。</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>{rounds}の選択%Ln回から算出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>最近の%Lnプレイ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>あと%Lnプレイを評価中…</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few choices to tell yet: {count} of the {least} that it takes.</source>
        <translation>選択の場面がまだ少なく、判定できません。必要な{least}回のうち{count}回です。</translation>
    </message>
    <message>
        <source>Each round is compared with the coach’s play when it ends. Moves that you had help with don’t count, nor do rounds from earlier releases.</source>
        <translation>プレイが終わるたびに、コーチの手と比べます。手助けを受けた手と、以前のバージョンでのプレイは数えません。</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>No round of this game has ended yet. Each one will be listed here.</source>
        <translation>このゲームで終了したプレイはまだありません。終了するとここに並びます。</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSVに書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>取り込む(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>リセット(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Undo reset</source>
        <translation>リセット取消(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>A verb: judge a round’s moves</comment>
        <translation>振り返る(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <comment>Replay a round’s moves</comment>
        <translation>再生(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Play this deal again</source>
        <translation>この配札をもう一度(&amp;P)</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>挑戦状をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Judges each move. That counts as help with this deal.</source>
        <translation>一手ずつ評価します。この配札は手助け扱いになります。</translation>
    </message>
    <message>
        <source>Merges another data file, or a backup, into this one.</source>
        <translation>別のデータファイルやバックアップを、今のデータに統合します。</translation>
    </message>
    <message>
        <source>Steps through the moves, with no judgements.</source>
        <translation>評価なしで手順をたどります。</translation>
    </message>
    <message>
        <source>The moves of this round are damaged, so it can’t be shown.</source>
        <translation>このプレイの手順は破損しているため、表示できません。</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>挑戦状をコピーしました。友だちに送れます。</translation>
    </message>
    <message>
        <source>CSV files with semicolons (*.csv)</source>
        <extracomment>What Excel expects where the decimal mark is a comma.</extracomment>
        <translation>セミコロン区切りのCSVファイル (*.csv)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSVに書き出す</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSVファイル (*.csv)</translation>
    </message>
    <message>
        <source>Klondike data files (*.sqlite)</source>
        <translation>クロンダイクのデータファイル (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込む</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>%n件のプレイを {file} に書き出しました</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write {file}: {reason}</source>
        <translation>{file} に書き込めませんでした：{reason}</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its daily calendar.</source>
        <translation>集計、履歴、デイリーのカレンダーを消去します。</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its bank.</source>
        <translation>集計、履歴、通算収支を消去します。</translation>
    </message>
    <message>
        <source>This clears its figures and its history.</source>
        <translation>集計と履歴を消去します。</translation>
    </message>
    <message>
        <source>You can undo that, and unfinished rounds stay as they are.</source>
        <translation>あとで取り消せます。途中のプレイはそのままです。</translation>
    </message>
    <message>
        <source>The reset was not undone: {reason}</source>
        <translation>リセットを取り消せませんでした：{reason}</translation>
    </message>
    <message>
        <source>The reset is undone.</source>
        <translation>リセットを取り消しました。</translation>
    </message>
    <message>
        <source>Reset the statistics of “{game}”?</source>
        <translation>「{game}」の成績をリセットしますか？</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Nothing was reset: {reason}</source>
        <translation>リセットされませんでした：{reason}</translation>
    </message>
    <message>
        <source>The statistics of this game are reset.</source>
        <translation>このゲームの成績をリセットしました。</translation>
    </message>
</context>
<context>
    <name>StockStrip</name>
    <message>
        <source>The stock cards that you have seen. Drawing reaches the lit ones.</source>
        <translation>これまでに見た山札のカードです。明るいカードは、めくっていけば出せます。</translation>
    </message>
    <message>
        <source>no card that you have seen</source>
        <comment>What drawing reaches</comment>
        <translation>見たカードの中にはなし</translation>
    </message>
    <message>
        <source>Stock strip. Drawing reaches: {cards}.</source>
        <translation>山札の一覧。めくって出せるカード：{cards}。</translation>
    </message>
    <message>
        <source>Once {card:the} is taken: {cards}.</source>
        <translation>{card}を取った場合：{cards}。</translation>
    </message>
    <message>
        <source>In order: {cards}.</source>
        <translation>順番：{cards}。</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Costly moves</source>
        <translation>損な手</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>{number}手目</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了時</translation>
    </message>
    <message>
        <source>It cost {amount}.</source>
        <translation>{amount}を失いました。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>How many rounds</comment>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>現在の連勝</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>Personal bests</comment>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The play money won or lost</comment>
        <translation>通算収支</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>How many rounds</comment>
        <translation>プレイ回数</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>自力クリア</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>How many rounds</comment>
        <translation>失敗</translation>
    </message>
    <message>
        <source>First try</source>
        <comment>The share of rounds won at the first try</comment>
        <translation>一発クリア</translation>
    </message>
    <message>
        <source>Won with no help, Restart or Undo, the first time that you played the deal.</source>
        <translation>初めて遊ぶ配札を、手助け、［最初から］、［元に戻す］なしでクリアした割合です。</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>How many rounds</comment>
        <translation>ギブアップ</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>How many rounds</comment>
        <translation>中断中</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最多連勝</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>ベストタイム</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少手数</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>クリア時の平均</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>合計時間</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>難易度別</translation>
    </message>
    <message>
        <source>Only deals that name their difficulty count here.</source>
        <translation>難易度が表示される配札だけを集計します。</translation>
    </message>
    <message>
        <source>{rate}, {won} of {rounds}</source>
        <comment>Rounds won, of those ended</comment>
        <translation>{rate}（{rounds}回中{won}回）</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>放射</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The player’s own picture</comment>
        <translation>自分の画像</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>画像を選ぶ…</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Picture of the table</source>
        <translation>盤面の図</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>カードテーブル</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>New record</source>
        <translation>新記録</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>{passes}周中{number}周目</translation>
    </message>
    <message>
        <source>You have met this table before, in other suits and columns.</source>
        <translation>この盤面は、マークと列を変えた形で前にも出ています。</translation>
    </message>
    <message>
        <source>This is from your own round of deal {number}.</source>
        <translation>配札 {number} での、あなた自身のプレイからの出題です。</translation>
    </message>
    <message>
        <source>Play on until a new card would show. Drawing may be the best move.</source>
        <translation>新しいカードが見える手前まで進めてください。めくるのが最善のこともあります。</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>あなたならどうしますか？</translation>
    </message>
    <message>
        <source>Those moves go round in circles.</source>
        <translation>その手順では堂々めぐりです。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答え</translation>
    </message>
    <message>
        <source>The tempting move</source>
        <translation>つい選びたくなる手</translation>
    </message>
    <message>
        <source>Right at the first try: {solved} of {total}.</source>
        <translation>1回で正解：{total}問中{solved}問。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>%n問が1日後にもう一度出題されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep in mind</source>
        <translation>覚えておきたいこと</translation>
    </message>
    <message>
        <source>That was the last puzzle</source>
        <translation>これで問題は終わりです</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train</source>
        <comment>A verb: practise</comment>
        <translation>トレーニング</translation>
    </message>
    <message>
        <source>&amp;Solve five puzzles</source>
        <translation>5問解く(&amp;S)</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>One habit each. Those that win most rounds come first.</source>
        <translation>1レッスンにつき習慣を1つ。クリアが増えるものから順に並んでいます。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Your habit to work on</source>
        <translation>あなたが直すべきくせ</translation>
    </message>
    <message>
        <source>A new deal, with help, while your round waits. The tutor holds a costly move, says why, and lets you take it back.</source>
        <translation>今のプレイは残したまま、新しい配札を手助けありで遊びます。損な手はチューターが止めて理由を伝え、取り消せるようにします。</translation>
    </message>
    <message>
        <source>&amp;Play with the tutor</source>
        <translation>チューターとプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>The tutor</source>
        <translation>チューター</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>%n問はあなた自身のプレイから出題されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>%n問は再挑戦の問題です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move where a worse one tempts.</source>
        <translation>つい悪い手を選びたくなる局面で、最善の手を見つけましょう。</translation>
    </message>
    <message>
        <source>Seeing one of your own counts as a review of its deal.</source>
        <translation>自分のプレイからの問題を見ると、その配札を振り返った扱いになります。</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles too, once their rounds have ended.</source>
        <translation>プレイが終わると、あなた自身のミスも問題になります。</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the deal</source>
        <translation>最初へ</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>最後へ</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>手順を再生</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>Take it back</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>本当にいいですか？</translation>
    </message>
    <message>
        <source>Moving {move} would cost about {amount}.</source>
        <translation>{move}移すと、およそ{amount}を失います。</translation>
    </message>
    <message>
        <source>Drawing would cost about {amount}.</source>
        <translation>めくると、およそ{amount}を失います。</translation>
    </message>
    <message>
        <source>Turning the waste over would cost about {amount}.</source>
        <translation>捨て札を山札に戻すと、およそ{amount}を失います。</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>取り消しました。</translation>
    </message>
    <message>
        <source>The tutor is off.</source>
        <translation>チューターをオフにしました。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Something went wrong inside Klondike. Your round is saved.</source>
        <translation>クロンダイクで問題が発生しました。プレイは保存されています。</translation>
    </message>
    <message>
        <source>Something went wrong inside Klondike.</source>
        <translation>クロンダイクで問題が発生しました。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>詳細の場所：{path}</translation>
    </message>
    <message>
        <source>Saving works again, and has caught up</source>
        <translation>保存が復旧し、未保存の分も保存されました</translation>
    </message>
    <message>
        <source>Not saving: {path} is from a newer Klondike.</source>
        <translation>保存していません：{path} は新しいバージョンのクロンダイクのものです。</translation>
    </message>
    <message>
        <source>Not saving for now: {path} can’t be written to.</source>
        <translation>現在保存できません：{path} に書き込めません。</translation>
    </message>
    <message>
        <source>Not saving for now: the disk is full.</source>
        <translation>現在保存できません：ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>Not saving for now: another program has locked {path}.</source>
        <translation>現在保存できません：別のプログラムが {path} をロックしています。</translation>
    </message>
    <message>
        <source>Not saving for now: {detail} ({path}).</source>
        <translation>現在保存できません：{detail}（{path}）。</translation>
    </message>
    <message>
        <source>You can play on, but quitting now would lose those moves.</source>
        <translation>プレイは続けられますが、今終了するとその間の手は失われます。</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, so the latest backup is in use.</source>
        <translation>セーブデータが見つからないため、最新のバックアップを使っています。</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, and there was no good backup.</source>
        <translation>セーブデータが見つからず、使えるバックアップもありませんでした。</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the latest backup is in use and the damaged file is kept as {path}</source>
        <translation>セーブデータが破損していたため、最新のバックアップを使っています。破損したファイルの保管先：{path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no good backup, so they start afresh and the damaged file is kept as {path}</source>
        <translation>セーブデータが破損していて使えるバックアップもないため、新しく始めます。破損したファイルの保管先：{path}</translation>
    </message>
    <message>
        <source>One saved round could not be read, and is set aside in {path}</source>
        <translation>保存されたプレイを1件読み込めませんでした。保管先：{path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been mended. The damaged file is kept as {path}</source>
        <translation>セーブデータが破損していたため、修復しました。破損したファイルの保管先：{path}</translation>
    </message>
    <message>
        <source>The setting “{name}” could not be read, and is back to its default.</source>
        <translation>設定「{name}」を読み込めなかったため、初期値に戻しました。</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message>
        <source>Move {move}.</source>
        <translation>{move}移しましょう。</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>山札をめくりましょう。</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>捨て札を山札に戻しましょう。</translation>
    </message>
    <message>
        <source>Peeking at the hidden cards. {advice}</source>
        <translation>裏向きのカードをのぞき見しています。{advice}</translation>
    </message>
    <message>
        <source>Next best. {advice}</source>
        <translation>次の候補です。{advice}</translation>
    </message>
    <message>
        <source>The cards that you have seen show that this round can’t be won.</source>
        <translation>これまでに見えたカードから、このプレイはクリアできないとわかります。</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>{move}移しました。</translation>
    </message>
    <message>
        <source>Drew from the stock.</source>
        <translation>山札をめくりました。</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>捨て札を山札に戻しました。</translation>
    </message>
    <message>
        <source>Yes: this round can still be won.</source>
        <translation>はい、まだクリアできます。</translation>
    </message>
    <message>
        <source>No: this round can no longer be won.</source>
        <translation>いいえ、もうクリアできません。</translation>
    </message>
    <message>
        <source>The solver could not tell if this round can be won.</source>
        <translation>クリアできるかどうか、ソルバーでは判定できませんでした。</translation>
    </message>
    <message>
        <source>This deal could never be won. No move of yours lost it.</source>
        <translation>この配札は最初からクリア不可能でした。あなたの手のせいではありません。</translation>
    </message>
    <message>
        <source>The coach’s files are missing or damaged, so it can give no hints or reviews. Installing the game again will mend that.</source>
        <translation>コーチのファイルが見つからないか破損しているため、ヒントと振り返りは使えません。ゲームを再インストールすると直ります。</translation>
    </message>
    <message>
        <source>Move {number}, or a later one, lost the round.</source>
        <translation>敗着は{number}手目か、それ以降の手です。</translation>
    </message>
    <message>
        <source>Move {number} lost the round: {move}.</source>
        <translation>敗着は{number}手目、{move}移した手です。</translation>
    </message>
    <message>
        <source>Move {number}, a draw, lost the round.</source>
        <translation>敗着は{number}手目、山札をめくった手です。</translation>
    </message>
    <message>
        <source>Bad luck: you could not have known.</source>
        <translation>運が悪かっただけで、知りようがありませんでした。</translation>
    </message>
    <message>
        <source>To keep the win, draw.</source>
        <translation>クリアの道を残すには、山札をめくります。</translation>
    </message>
    <message>
        <source>To keep the win, draw on and then move {move}.</source>
        <translation>クリアの道を残すには、めくり進めてから{move}移します。</translation>
    </message>
    <message>
        <source>To keep the win, move {move}.</source>
        <translation>クリアの道を残すには、{move}移します。</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>クラブ</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>ダイヤ</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>スペード</translation>
    </message>
    <message>
        <source>ace of {suit}|the: the ace of {suit}</source>
        <extracomment>The plain name, then labelled forms. A sentence asks for one as {card:the}, or with a capital as {card:The}. Add whichever your language needs, such as &quot;acc&quot;.</extracomment>
        <translation>{suit}のエース</translation>
    </message>
    <message>
        <source>2 of {suit}|the: the 2 of {suit}</source>
        <translation>{suit}の2</translation>
    </message>
    <message>
        <source>3 of {suit}|the: the 3 of {suit}</source>
        <translation>{suit}の3</translation>
    </message>
    <message>
        <source>4 of {suit}|the: the 4 of {suit}</source>
        <translation>{suit}の4</translation>
    </message>
    <message>
        <source>5 of {suit}|the: the 5 of {suit}</source>
        <translation>{suit}の5</translation>
    </message>
    <message>
        <source>6 of {suit}|the: the 6 of {suit}</source>
        <translation>{suit}の6</translation>
    </message>
    <message>
        <source>7 of {suit}|the: the 7 of {suit}</source>
        <translation>{suit}の7</translation>
    </message>
    <message>
        <source>8 of {suit}|the: the 8 of {suit}</source>
        <translation>{suit}の8</translation>
    </message>
    <message>
        <source>9 of {suit}|the: the 9 of {suit}</source>
        <translation>{suit}の9</translation>
    </message>
    <message>
        <source>10 of {suit}|the: the 10 of {suit}</source>
        <translation>{suit}の10</translation>
    </message>
    <message>
        <source>jack of {suit}|the: the jack of {suit}</source>
        <translation>{suit}のジャック</translation>
    </message>
    <message>
        <source>queen of {suit}|the: the queen of {suit}</source>
        <translation>{suit}のクイーン</translation>
    </message>
    <message>
        <source>king of {suit}|the: the king of {suit}</source>
        <translation>{suit}のキング</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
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
        <translation>見る前に動かす</translation>
    </message>
    <message>
        <source>Look through the stock before you choose: it comes round again.</source>
        <translation>手を選ぶ前に山札を一通り見ましょう。同じカードはまた回ってきます。</translation>
    </message>
    <message>
        <source>Building with no plan</source>
        <translation>あてもなく重ねる</translation>
    </message>
    <message>
        <source>While you have a plan, take only the waste cards that it needs.</source>
        <translation>プランがある間は、それに必要なカードだけを捨て札から取りましょう。</translation>
    </message>
    <message>
        <source>Shifting the stock</source>
        <translation>山札の順のずれ</translation>
    </message>
    <message>
        <source>Before you take or leave a card, see which will come up after it.</source>
        <translation>カードを取るか残すか決める前に、そのあとどのカードが出るかを確かめましょう。</translation>
    </message>
    <message>
        <source>The wrong card for a place</source>
        <translation>置くカードの選び違い</translation>
    </message>
    <message>
        <source>When two cards want one place, give it to the one that frees more.</source>
        <translation>同じ場所に置けるカードが2枚あるときは、より多くのカードが使えるようになるほうを選びましょう。</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translation>キングの選び違い</translation>
    </message>
    <message>
        <source>Keep an empty column for the king that frees the most cards.</source>
        <translation>空いた列は、いちばん多くのカードが使えるようになるキングのために残しましょう。</translation>
    </message>
    <message>
        <source>Going home too soon</source>
        <translation>上げるのが早すぎる</translation>
    </message>
    <message>
        <source>Send low cards home, but keep higher ones for others to lie on.</source>
        <translation>低いカードは上げ、高いカードはほかのカードの置き場所として残しましょう。</translation>
    </message>
    <message>
        <source>Missing a move</source>
        <translation>手の見落とし</translation>
    </message>
    <message>
        <source>Before you draw, look for a way to turn up a card, even a long one.</source>
        <translation>山札をめくる前に、手数がかかっても裏向きのカードを表にできないか探しましょう。</translation>
    </message>
    <message>
        <source>Giving up too soon</source>
        <translation>あきらめるのが早すぎる</translation>
    </message>
    <message>
        <source>Before you give up, try every card, then splitting a run or bringing a card down.</source>
        <translation>あきらめる前に、まずすべてのカードを試し、次に並びを分けたり、組札からカードを下ろしたりしてみましょう。</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>レッスンを受ける</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>This installs Klondike {version} for you and adds it to the Start menu.</source>
        <translation>クロンダイク {version} をこのユーザー用にインストールし、スタートメニューに追加します。</translation>
    </message>
    <message>
        <source>If you have played before, your games and statistics are kept.</source>
        <translation>これまでのセーブデータと成績は引き継がれます。</translation>
    </message>
    <message>
        <source>Play Klondike</source>
        <translation>クロンダイクをプレイ</translation>
    </message>
    <message>
        <source>Klondike will be removed. Your games and statistics are kept.</source>
        <translation>クロンダイクを削除します。セーブデータと成績は残ります。</translation>
    </message>
    <message>
        <source>Klondike needs Windows 10, version 1809, or later.</source>
        <translation>クロンダイクには Windows 10 バージョン 1809 以降が必要です。</translation>
    </message>
    <message>
        <source>Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11.</source>
        <translation>クロンダイクには64ビット版の Windows が必要です。Arm プロセッサーでは Windows 11 が必要です。</translation>
    </message>
    <message>
        <source>Klondike is running. Close it, then choose Retry.</source>
        <extracomment>Retry is the button as Windows names it.</extracomment>
        <translation>クロンダイクが起動中です。終了してから［再試行］を選んでください。</translation>
    </message>
    <message>
        <source>Klondike is still running.</source>
        <translation>クロンダイクがまだ起動しています。</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Build only for a plan</source>
        <translation>重ねるのはプランのためだけ</translation>
    </message>
    <message>
        <source>You win by turning up the face-down cards. A “waiting” card lies right on one, and a “plan” is up to four moves that get it off. While you have a plan, draw past cards that it doesn’t need: each uses up a place.</source>
        <translation>クリアするには、裏向きのカードを表にしていきます。裏向きのカードのすぐ上にあるのが「待ちカード」で、それをどかす4手以内の手順が「プラン」です。プランがある間は、必要のないカードは見送ってめくりましょう。1枚置くごとに置き場所が1つふさがるからです。</translation>
    </message>
    <message>
        <source>With no plan, make one “spare move” and look again: play a stock card, send a card home to its foundation, or empty a column.</source>
        <translation>プランがなければ、「つなぎの手」を1手だけ選んで、もう一度見直します。つなぎの手とは、山札のカードを使う、カードを組札に上げる、列を空ける、のいずれかです。</translation>
    </message>
    <message>
        <source>Best is to put a card on a column where it could one day lead down to a waiting card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play the highest.</source>
        <translation>いちばん良いのは、黒の9から赤の6へつながるように、いずれ待ちカードまでつながりそうなカードを列に置くことです。次に良いのは、カードを上げることです。同等なら、いちばん高いカードを選びます。</translation>
    </message>
    <message>
        <source>You draw past cards that fit, so a round takes more passes. In Three passes and Vegas, take what plays in the last pass: it won’t come again.</source>
        <translation>置けるカードを見送るので、周回数が増えます。「3周まで」とベガスの最後の周では、使えるカードは取りましょう。もう回ってきません。</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}は置けますが、何も表になりません。見送ってめくりましょう。{first}が{last}の置き場所になります。</translation>
    </message>
    <message>
        <source>Find a plan</source>
        <translation>プランを見つける</translation>
    </message>
    <message>
        <source>Pick a waiting card, one right on top of a face-down card, and work backwards. Can it go home, or onto another column? If not, what does it need, and can you fetch that from the stock or uncover it?</source>
        <translation>待ちカード（裏向きのカードのすぐ上にあるカード）を1枚選び、逆算します。上げられますか？ほかの列に移せますか？できないなら何が必要で、それは山札から取るか、上のカードをどかして出せますか？</translation>
    </message>
    <message>
        <source>A plan has up to four card moves, of any kind, counting the last. Draws don’t count, even if the stock must go round. Find the shortest plans for each column, choose one, and play it through.</source>
        <translation>プランは、最後の手を含めて4手以内です。カードを動かす手なら種類は問いません。めくる操作は、山札をもう1周する場合でも数えません。列ごとに最短のプランを探し、1つ選んで最後まで進めましょう。</translation>
    </message>
    <message>
        <source>Then start again, always in this order: low cards home, a plan, and only with no plan a spare move.</source>
        <translation>終わったら、また最初からです。順番はいつも同じで、低いカードを上げる、プラン、そしてプランがないときだけつなぎの手です。</translation>
    </message>
    <message>
        <source>Planning takes time on the clock.</source>
        <translation>考えている間もタイムは進みます。</translation>
    </message>
    <message>
        <source>{last:The} has nowhere to go. But {first:the} and then {second:the}, both from the stock, make it a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{last}には行き場がありません。しかし山札から{first}、続けて{second}を出せば、置き場所ができます。</translation>
    </message>
    <message>
        <source>Try two tricks before you stop</source>
        <translation>あきらめる前に2つの技を試す</translation>
    </message>
    <message>
        <source>Split a run: move part of it to another column, so that the card it lay on can go home.</source>
        <translation>並びを分ける：並びの一部を別の列に移し、その下にあったカードを上げられるようにします。</translation>
    </message>
    <message>
        <source>Bring a card down: take the top card of a foundation back to a column, to hold a card that is in your way.</source>
        <translation>カードを下ろす：組札のいちばん上のカードを列に戻し、邪魔なカードの置き場所にします。</translation>
    </message>
    <message>
        <source>Either trick can be a step in any plan. With no plan and no spare move, use them to find the shortest way, in up to four moves, to play a stock card, get one more card home than you had, or empty a column. Don’t give up while there is one.</source>
        <translation>どちらの技も、どんなプランにも組み込めます。プランもつなぎの手もないときは、この技を使い、山札のカードを使う、組札を元より1枚増やす、列を空ける、のいずれかを4手以内で実現する最短の方法を探します。方法があるうちは、あきらめないでください。</translation>
    </message>
    <message>
        <source>Bringing a card down costs 15 points of score.</source>
        <translation>カードを下ろすと、スコアが15点減ります。</translation>
    </message>
    <message>
        <source>It looks like the end. But bring {first:the} down from its foundation, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>もう終わりに見えます。しかし{first}を組札から下ろせば、{last}の置き場所ができます。</translation>
    </message>
    <message>
        <source>Choose between plans</source>
        <translation>プランを選ぶ</translation>
    </message>
    <message>
        <source>Twins are the two cards of one rank and colour, such as the black 7s. They want the same places. So it is a risk to move a card onto a column while you haven’t seen its twin, which may turn up and find its place gone.</source>
        <translation>双子とは、黒の7の2枚のように、数字と色が同じ2枚のカードです。双子は同じ置き場所を必要とします。そのため、双子の片方をまだ見ていないうちにカードを列へ動かすのはリスクです。あとで表になったとき、置き場所がないかもしれません。</translation>
    </message>
    <message>
        <source>Count each plan’s risks, leaving out its last move, and choose the plan with the fewest. Of equals, dig in the column with the most face-down cards. Only after that, prefer the shorter plan.</source>
        <translation>各プランのリスクを、最後の手を除いて数え、いちばん少ないプランを選びます。同数なら、裏向きのカードがいちばん多い列を崩します。それも同じときに初めて、短いプランを優先します。</translation>
    </message>
    <message>
        <source>When either twin would do, build the one whose foundation is lower. The other may go home sooner.</source>
        <translation>双子のどちらでもよいときは、組札が低いほうを重ねます。もう片方は先に上げられるかもしれません。</translation>
    </message>
    <message>
        <source>The best plan is often not the quickest, so this adds moves.</source>
        <translation>最善のプランは最短でないことが多いので、手数が増えます。</translation>
    </message>
    <message>
        <source>{tempting:The} and {last:the} want the same place. Give it to {last:the}, which covers more face-down cards.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}と{last}は、同じ置き場所を必要としています。下に裏向きのカードが多い{last}に使いましょう。</translation>
    </message>
    <message>
        <source>Count in threes</source>
        <translation>3枚ずつ数える</translation>
    </message>
    <message>
        <source>In draw 3, only every third card comes up, and the last. Taking one shifts all those after it, so a plan may take a card just to bring up another.</source>
        <translation>3枚めくりで出るのは、3枚目ごとのカードと最後のカードだけです。1枚取るとそれ以降がすべてずれるので、別のカードを出すためだけに1枚取るプランもあります。</translation>
    </message>
    <message>
        <source>Before a spare move, picture the next pass from its start. How many of the cards that come up could go home or onto a column? Make the move that leaves the most. Of equals, take the stock card nearest the end. This comes before all other advice on spare moves.</source>
        <translation>つなぎの手の前に、次の周を最初から思い描きます。出るカードのうち、上げたり列に置いたりできるものは何枚ですか？それがいちばん多くなる手を選びます。同数なら、山札の終わりにいちばん近いカードを取ります。これは、つなぎの手についてのほかのどの助言よりも優先します。</translation>
    </message>
    <message>
        <source>The same count decides between plans of equal risk, depth and length.</source>
        <translation>リスク、深さ、長さが同じプランの間でも、この枚数で決めます。</translation>
    </message>
    <message>
        <source>Counting takes time, though the stock strip helps. From the third time that you turn the waste over, each costs 20 points of score.</source>
        <translation>山札の一覧が助けになりますが、数えるには時間がかかります。捨て札を山札に戻すと、3回目からは毎回スコアが20点減ります。</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but take {first:the} instead. That shifts the stock so that {second:the} comes up, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}は置けますが、代わりに{first}を取りましょう。山札の順がずれて{second}が出るので、{last}の置き場所ができます。</translation>
    </message>
    <message>
        <source>Don’t rush to make or fill a space</source>
        <translation>列を空けるのも埋めるのも急がない</translation>
    </message>
    <message>
        <source>Only a king can fill an empty column. Emptying one early gains nothing, and leaves you one place fewer to build on. Filling it early may shut out the king that you need.</source>
        <translation>空いた列に置けるのはキングだけです。早く空けても得はなく、重ねる場所が1つ減ります。早く埋めると、必要なキングを置けなくなるかもしれません。</translation>
    </message>
    <message>
        <source>So while you have a plan, make or fill a space only as one of its steps. The plan then picks your king: a red king takes a black queen, then a red jack.</source>
        <translation>そのため、プランがある間は、その手順に含まれるときだけ列を空けたり埋めたりします。どのキングを置くかはプランが決めてくれます。赤のキングには黒のクイーン、その次に赤のジャックが重なります。</translation>
    </message>
    <message>
        <source>With no plan, either can be your spare move. But a king is the last choice there, unless it could one day lead down to a waiting card.</source>
        <translation>プランがなければ、どちらもつなぎの手にできます。ただしキングは、いずれ待ちカードまでつながりそうな場合を除き、最後の選択肢です。</translation>
    </message>
    <message>
        <source>Nothing but patience: a column may stand empty for a while.</source>
        <translation>必要なのは我慢だけです。列がしばらく空いたままになることがあります。</translation>
    </message>
    <message>
        <source>{tempting:The} could have the only space. Keep it for {first:the}, which gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}は唯一の空いた列に置けます。しかしその列は、{last}の置き場所になる{first}のために残しましょう。</translation>
    </message>
    <message>
        <source>Send only low cards home at once</source>
        <translation>すぐ上げるのは低いカードだけ</translation>
    </message>
    <message>
        <source>A card is low if it is at most two ranks above your lowest foundation. Aces and twos always are. Once all four aces are home, threes are low too.</source>
        <translation>低いカードとは、いちばん低い組札の2つ上までの数字のカードです。エースと2はいつでも低いカードです。エースが4枚とも上がれば、3も低いカードになります。</translation>
    </message>
    <message>
        <source>Send low cards home from the columns before you look for a plan. In draw 1, fetch them from the stock too. In draw 3, leave those for a plan or a spare move: each is a way to shift the stock.</source>
        <translation>プランを探す前に、列にある低いカードを上げます。1枚めくりでは、山札からも取って上げます。3枚めくりでは、山札の低いカードはプランやつなぎの手のために残します。どれも山札の順をずらす手段になるからです。</translation>
    </message>
    <message>
        <source>Higher cards stay, since a black 5 may be the only place for a red 4. Send one home only in a plan, or as a spare move.</source>
        <translation>それより高いカードは残します。黒の5が、赤の4の唯一の置き場所かもしれないからです。上げるのは、プランの中か、つなぎの手としてだけにしましょう。</translation>
    </message>
    <message>
        <source>Your score rises later. In Vegas, send home all that you can before you end a round.</source>
        <translation>スコアの伸びが遅くなります。ベガスでは、プレイを終える前に上げられるだけ上げましょう。</translation>
    </message>
    <message>
        <source>{tempting:The} could go home, but it is the only place for {last:the}.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}は上げられますが、{last}の唯一の置き場所です。</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>動かす前に見る</translation>
    </message>
    <message>
        <source>Before your first move, draw through the whole stock and play nothing, not even an ace. When you turn the waste over, the cards come back in the same order.</source>
        <translation>最初の手の前に、山札を最後までめくります。エースが出ても使いません。捨て札を山札に戻せば、カードは同じ順でまた出てきます。</translation>
    </message>
    <message>
        <source>Now you know what the stock holds, and so which cards are still face down. Your plans can use any card that will come up, and you can choose the best plan instead of the first. The stock strip remembers the cards for you.</source>
        <translation>これで山札の中身がわかり、どのカードがまだ裏向きかもわかります。これから出るカードはどれもプランに使え、最初に見つけたプランではなく最善のプランを選べます。カードは山札の一覧が覚えていてくれます。</translation>
    </message>
    <message>
        <source>A look adds moves. In draw 1 it takes up to 100 points of score, though none at the start. In Three passes and Vegas it spends a pass, so never look in the last.</source>
        <translation>見る分だけ手数が増えます。1枚めくりではスコアが最大100点減りますが、開始直後なら減りません。「3周まで」とベガスでは1周を使うので、最後の周では決して見るだけにしないでください。</translation>
    </message>
    <message>
        <source>{tempting:The} could move at once. But a look finds {first:the}, which gets {last:the} off the deepest column, so that plan goes first.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting}はすぐに動かせます。しかし山札を見ると{first}が見つかり、いちばん深い列から{last}をどかせるので、そのプランが先です。</translation>
    </message>
</context>
<context>
    <name>links</name>
    <message>
        <source>Enter a deal number, a link or a table.</source>
        <translation>配札番号、リンク、盤面のいずれかを入力してください。</translation>
    </message>
    <message>
        <source>That is too long for a link or a table: the limit is 64 KiB.</source>
        <translation>リンクや盤面としては長すぎます。上限は64 KiBです。</translation>
    </message>
    <message>
        <source>There is no deal number or link in “{0}”.</source>
        <translation>「{0}」には配札番号もリンクもありません。</translation>
    </message>
    <message>
        <source>A link looks like klondike://deal/617?draw=3.</source>
        <translation>リンクは klondike://deal/617?draw=3 のような形式です。</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>「{0}」は数値ではありません。</translation>
    </message>
    <message>
        <source>{0} is not a whole number.</source>
        <translation>{0}は整数ではありません。</translation>
    </message>
    <message>
        <source>Deals run from 1 to 1,000,000, so there is no {0}.</source>
        <translation>配札は1から1,000,000までなので、{0}はありません。</translation>
    </message>
    <message>
        <source>There are two numbers here, {0} and {1}. Enter one.</source>
        <translation>番号が{0}と{1}の2つあります。1つだけ入力してください。</translation>
    </message>
    <message>
        <source>There are two different links here. Enter one.</source>
        <translation>異なるリンクが2つあります。1つだけ入力してください。</translation>
    </message>
    <message>
        <source>Draw is 1 or 3, not “{0}”.</source>
        <translation>めくる枚数は1か3です。「{0}」は使えません。</translation>
    </message>
    <message>
        <source>This names both draw 1 and draw 3. Enter one.</source>
        <translation>1枚めくりと3枚めくりの両方が指定されています。どちらかにしてください。</translation>
    </message>
    <message>
        <source>The variant is classic, three-pass or vegas, not “{0}”.</source>
        <translation>ルールは classic、three-pass、vegas のいずれかです。「{0}」は使えません。</translation>
    </message>
    <message>
        <source>This names two variants, “{0}” and “{1}”. Enter one.</source>
        <translation>ルールが「{0}」と「{1}」の2つ指定されています。どちらかにしてください。</translation>
    </message>
    <message>
        <source>“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”.</source>
        <translation>「{0}」の意味がはっきりしません。ゲームは「Vegas, draw 3」、盤面の周は「pass 2」のように書いてください。</translation>
    </message>
    <message>
        <source>“{0}” does not go with this link. Enter one of them.</source>
        <translation>「{0}」はこのリンクと合いません。どちらか一方を入力してください。</translation>
    </message>
    <message>
        <source>That link has more than 10,000 moves.</source>
        <translation>このリンクは10,000手を超えています。</translation>
    </message>
    <message>
        <source>Move {0} is cut off. Copy the whole link again.</source>
        <translation>{0}手目が途切れています。リンク全体をコピーし直してください。</translation>
    </message>
    <message>
        <source>Move {0}, “{1}”, is not a move.</source>
        <translation>{0}手目の「{1}」は手として読めません。</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal in that deal.</source>
        <translation>{0}手目の{1}は、この配札ではできない手です。</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal on that table.</source>
        <translation>{0}手目の{1}は、この盤面ではできない手です。</translation>
    </message>
    <message>
        <source>“{0}” is not a card. Cards look like 7D, 10H or QS.</source>
        <translation>「{0}」はカードではありません。カードは 7D、10H、QS のように書きます。</translation>
    </message>
    <message>
        <source>Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4.</source>
        <translation>{0}枚目の「{1}」はカードではありません。数字は01から13、マークは1から4です。</translation>
    </message>
    <message>
        <source>{0} is there twice.</source>
        <translation>{0}が2枚あります。</translation>
    </message>
    <message>
        <source>{0} is there twice, and {1} is missing.</source>
        <translation>{0}が2枚あり、{1}がありません。</translation>
    </message>
    <message>
        <source>{0} is there twice: it is also home, under {1}.</source>
        <translation>{0}が2枚あります。組札の{1}の下にもあります。</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>{0}がありません。</translation>
    </message>
    <message>
        <source>These cards are missing: {0}.</source>
        <translation>次のカードがありません：{0}。</translation>
    </message>
    <message>
        <source>A table has 52 cards, and this one has {0}.</source>
        <translation>盤面のカードは52枚ですが、これは{0}枚です。</translation>
    </message>
    <message>
        <source>A table has seven columns, and this one has {0}.</source>
        <translation>盤面は7列ですが、これは{0}列です。</translation>
    </message>
    <message>
        <source>There is no line for column {0}.</source>
        <translation>{0}列目の行がありません。</translation>
    </message>
    <message>
        <source>Columns run from 1 to 7, so there is no {0}.</source>
        <translation>列は1から7までなので、{0}列目はありません。</translation>
    </message>
    <message>
        <source>“{0}” is there twice. Enter one table.</source>
        <translation>「{0}」が2回あります。盤面は1つだけ入力してください。</translation>
    </message>
    <message>
        <source>“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”.</source>
        <translation>「{0}」がどの場所のものかわかりません。盤面は「1: 7D」「2: ?? AH」のように行に分けて書いてください。</translation>
    </message>
    <message>
        <source>Column {0} is not a run: {1} can’t lie on {2}, unless that is face down.</source>
        <translation>{0}列目の並びが正しくありません。{2}が裏向きでない限り、その上に{1}は置けません。</translation>
    </message>
    <message>
        <source>Column {0} must end in a face-up card.</source>
        <translation>{0}列目の最後は表向きのカードにしてください。</translation>
    </message>
    <message>
        <source>Column {0} has an unknown card face up. Name it.</source>
        <translation>{0}列目に不明なカードが表向きで置かれています。カードを指定してください。</translation>
    </message>
    <message>
        <source>Column {0} has a face-down card on a face-up one.</source>
        <translation>{0}列目で、表向きのカードの上に裏向きのカードがあります。</translation>
    </message>
    <message>
        <source>Column {0} has more face-down cards than a deal leaves there.</source>
        <translation>{0}列目の裏向きのカードが、配られる枚数より多くなっています。</translation>
    </message>
    <message>
        <source>The stock and waste hold 24 cards at most, and this table leaves them {0}.</source>
        <translation>山札と捨て札は合わせて24枚までですが、この盤面では{0}枚になります。</translation>
    </message>
    <message>
        <source>A card that is home can’t be unknown. Name it.</source>
        <translation>組札のカードは不明にできません。カードを指定してください。</translation>
    </message>
    <message>
        <source>Home names both {0} and {1}. Give each suit’s top card.</source>
        <translation>home に{0}と{1}の両方があります。マークごとに一番上のカードだけを書いてください。</translation>
    </message>
    <message>
        <source>This game has no pass “{0}”.</source>
        <translation>このゲームに「{0}」周目はありません。</translation>
    </message>
    <message>
        <source>This names both pass {0} and pass {1}. Enter one.</source>
        <translation>{0}周目と{1}周目の両方が指定されています。どちらかにしてください。</translation>
    </message>
    <message>
        <source>This JSON is broken or cut off at “{0}”.</source>
        <translation>このJSONは「{0}」の位置で壊れているか、途切れています。</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply or too large for a table.</source>
        <translation>このJSONは、盤面としては入れ子が深すぎるか、大きすぎます。</translation>
    </message>
    <message>
        <source>This JSON has no “tableau piles”.</source>
        <translation>このJSONには「tableau piles」がありません。</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>Column {0}</source>
        <translation>{0}列目</translation>
    </message>
    <message>
        <source>Foundation of {0}</source>
        <extracomment>{0} is a suit, the same word as in a card&apos;s name.</extracomment>
        <translation>{0}の組札</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>spent</source>
        <comment>Of a stock with no pass left</comment>
        <translation>終了</translation>
    </message>
    <message>
        <source>turns the waste over</source>
        <translation>捨て札を山札に戻します</translation>
    </message>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>上に%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>裏向き%n枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n枚</numerusform>
        </translation>
    </message>
    <message>
        <source>pass {number} of {passes}</source>
        <translation>{passes}周中{number}周目</translation>
    </message>
    <message>
        <source>up to {card}</source>
        <extracomment>After a column&apos;s top card: the card at the base of its run.</extracomment>
        <translation>{card}まで</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <extracomment>After the waste&apos;s top card: the one or two that show beneath it.</extracomment>
        <translation>その下に{cards}</translation>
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
        <translation>M/d</translation>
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
            <numerusform>%n手</numerusform>
        </translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>自作の盤面</translation>
    </message>
    <message>
        <source>Deal {0}</source>
        <comment>A noun, and its number</comment>
        <translation>配札 {0}</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <comment>Cards turned at a time: 1 or 3</comment>
        <translation>{0}枚めくり</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>3周まで</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>ベガス</translation>
    </message>
    <message>
        <source>{variant}, draw {draw}</source>
        <translation>{variant}・{draw}枚めくり</translation>
    </message>
    <message>
        <source>Clean</source>
        <comment>A round played with no help</comment>
        <translation>自力</translation>
    </message>
    <message>
        <source>With help</source>
        <comment>A round in which the coach gave advice</comment>
        <translation>手助けあり</translation>
    </message>
    <message>
        <source>Coach played</source>
        <comment>A round in which the coach played</comment>
        <translation>コーチ代行</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>A kind of deal: any at random</comment>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>クリア可能</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
</context>
<context>
    <name>outcomes</name>
    <message>
        <source>Money</source>
        <translation>収支</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>通算収支</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>連勝</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>ベストタイム更新！</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <translation>最少手数更新！</translation>
    </message>
    <message>
        <source>Your high score!</source>
        <translation>ハイスコア更新！</translation>
    </message>
    <message>
        <source>Practice rounds stay out of the statistics.</source>
        <translation>練習は成績に入りません。</translation>
    </message>
    <message>
        <source>A clean win.</source>
        <translation>自力でクリアしました。</translation>
    </message>
    <message>
        <source>With help: it counts as a win, but sets no record.</source>
        <translation>手助けあり：クリアには数えますが、自己ベストの対象外です。</translation>
    </message>
    <message>
        <source>Coach played: it counts as a win, but not for records or the daily streak.</source>
        <translation>コーチ代行：クリアには数えますが、自己ベストとデイリーの連続記録の対象外です。</translation>
    </message>
    <message>
        <source>The coach played a move in this round. A win counts, but not for records or the daily streak.</source>
        <translation>このプレイでは、コーチが代わりにカードを動かしました。クリアには数えますが、自己ベストとデイリーの連続記録の対象外です。</translation>
    </message>
    <message>
        <source>You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets no record.</source>
        <translation>この配札で、ヒント、のぞき見、振り返り、チューターのいずれかを使いました。クリアには数えますが、自己ベストの対象外です。</translation>
    </message>
    <message>
        <source>The tutor stops you before a costly move, and says why.</source>
        <translation>チューターは損な手の前で止めて、理由を伝えます。</translation>
    </message>
    <message>
        <source>A win counts, but sets no record.</source>
        <translation>クリアには数えますが、自己ベストの対象外です。</translation>
    </message>
    <message>
        <source>The daily deal for {day} is yours.</source>
        <translation>{day}のデイリー配札をクリアしました。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>連続記録：%n日。</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the challenge of {moves} in {time}!</source>
        <translation>挑戦状の記録（{moves}、{time}）を破りました！</translation>
    </message>
    <message>
        <source>You beat the challenge’s {moves}, but not its {time}.</source>
        <translation>挑戦状の手数（{moves}）には勝ちましたが、タイム（{time}）は破れませんでした。</translation>
    </message>
    <message>
        <source>You beat the challenge’s {time}, but not its {moves}.</source>
        <translation>挑戦状のタイム（{time}）には勝ちましたが、手数（{moves}）は破れませんでした。</translation>
    </message>
    <message>
        <source>You tied the challenge of {moves} in {time}.</source>
        <translation>挑戦状の記録（{moves}、{time}）に並びました。</translation>
    </message>
    <message>
        <source>The challenge of {moves} in {time} stands.</source>
        <translation>挑戦状の記録（{moves}、{time}）には届きませんでした。</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}, with help.</source>
        <translation>友だちがこの配札を{moves}、{time}でクリアしました（手助けあり）。</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}.</source>
        <translation>友だちがこの配札を{moves}、{time}でクリアしました。</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>この記録を破れますか？</translation>
    </message>
    <message>
        <source>To beat: {moves} in {time}</source>
        <translation>目標：{moves}、{time}</translation>
    </message>
</context>
<context>
    <name>packages</name>
    <message>
        <source>Klondike</source>
        <extracomment>The game&apos;s name in the system&apos;s menu of programs.</extracomment>
        <translation>クロンダイク</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>What kind of program it is, in that menu.</extracomment>
        <translation>ソリティア</translation>
    </message>
    <message>
        <source>Solitaire that knows if you can still win</source>
        <extracomment>With no full stop.</extracomment>
        <translation>まだクリアできるかがわかるソリティア</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <extracomment>Words that find the game in that menu, each ended by a plain semicolon. Use any number.</extracomment>
        <translation>ソリティア;トランプ;カード;klondike;solitaire;</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The file could not be opened: {reason}</source>
        <translation>ファイルを開けませんでした：{reason}</translation>
    </message>
    <message>
        <source>The picture could not be saved: {reason}</source>
        <translation>画像を保存できませんでした：{reason}</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>JPEG、PNG、WebP、GIF、BMPの画像ではありません。</translation>
    </message>
    <message>
        <source>The file is too large: the most is {limit} MB.</source>
        <translation>ファイルが大きすぎます。上限は{limit} MBです。</translation>
    </message>
    <message>
        <source>The picture is too large, at {width} by {height}. The most is {limit} megapixels.</source>
        <translation>画像が大きすぎます（{width}×{height}）。上限は{limit}メガピクセルです。</translation>
    </message>
    <message>
        <source>WebP can’t be read on this system. Save it as a JPEG or PNG.</source>
        <translation>このシステムではWebPを読み込めません。JPEGかPNGで保存してください。</translation>
    </message>
    <message>
        <source>The picture is damaged, or only part of it is there.</source>
        <translation>画像が破損しているか、一部が欠けています。</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>組札</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>場札</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>1枚めくり</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <translation>3枚めくり</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>画像 ({patterns})</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>画像を選ぶ</translation>
    </message>
    <message>
        <source>Where should this picture go?</source>
        <translation>この画像をどこに使いますか？</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>カードの裏面</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>{name} can’t be used</source>
        <translation>{name} は使えません</translation>
    </message>
    <message>
        <source>The picture can’t be used</source>
        <translation>この画像は使えません</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>自分の画像</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{card:the} to its foundation</source>
        <translation>{card}を組札へ</translation>
    </message>
    <message>
        <source>{card:the} onto {under:the} in column {column}</source>
        <translation>{card}を{column}列目の{under}の上へ</translation>
    </message>
    <message>
        <source>{card:the} to empty column {column}</source>
        <translation>{card}を空いている{column}列目へ</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>捨て札を山札に戻しました。</translation>
    </message>
    <message>
        <source>Turned the waste over, for pass {number} of {passes}.</source>
        <translation>捨て札を山札に戻しました。{passes}周中{number}周目です。</translation>
    </message>
    <message>
        <source>Moved {move}, turning up {card:the}.</source>
        <translation>{move}移し、{card}が表になりました。</translation>
    </message>
    <message>
        <source>Moved {move}, uncovering {card:the}.</source>
        <translation>{move}移し、下から{card}が出ました。</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>{move}移しました。</translation>
    </message>
    <message>
        <source>Drew {0:the}.</source>
        <translation>{0}をめくりました。</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the}.</source>
        <translation>{0}をめくりました。その下は{1}です。</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the} and {2:the}.</source>
        <translation>{0}をめくりました。その下は{1}と{2}です。</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>残り%n手で仕上げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>安全なカード%n枚を組札に上げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>捨て札を山札に戻したため、%n点減りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>組札からカードを下ろしたため、%n点減りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Took back Finish.</source>
        <translation>仕上げを取り消しました。</translation>
    </message>
    <message>
        <source>Took back a draw.</source>
        <translation>めくる前に戻しました。</translation>
    </message>
    <message>
        <source>Took back a move: {move}.</source>
        <translation>{move}移す手を取り消しました。</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>カードを持っていません。</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>{card}とその上の%n枚を持ちました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card:the}.</source>
        <translation>{card}を持ちました。</translation>
    </message>
    <message>
        <source>{card:The} has no move.</source>
        <translation>{card}は動かせません。</translation>
    </message>
    <message>
        <source>{card:The} has no other move.</source>
        <translation>{card}を置ける場所はほかにありません。</translation>
    </message>
    <message>
        <source>Only a king can go in an empty column.</source>
        <translation>空いた列に置けるのはキングだけです。</translation>
    </message>
    <message>
        <source>{card:The} can’t go to its foundation yet.</source>
        <translation>{card}はまだ組札に上げられません。</translation>
    </message>
    <message>
        <source>There are no cards left to draw.</source>
        <translation>めくるカードがもうありません。</translation>
    </message>
    <message>
        <source>No card is safe to send home.</source>
        <translation>安全に上げられるカードはありません。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻せる手はありません。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直せる手はありません。</translation>
    </message>
    <message>
        <source>Finish needs every card face up and within reach.</source>
        <translation>仕上げは、すべてのカードが表向きで、順に取り出せるときに使えます。</translation>
    </message>
    <message>
        <source>This round is won.</source>
        <translation>このプレイはクリア済みです。</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>山札は最後の周まで使い切りました。</translation>
    </message>
    <message>
        <source>{card:The} is on its foundation already.</source>
        <translation>{card}はすでに組札にあります。</translation>
    </message>
    <message>
        <source>Cards can’t be put on the stock or the waste.</source>
        <translation>山札や捨て札にはカードを置けません。</translation>
    </message>
    <message>
        <source>{card:The} can’t go on {under:the}.</source>
        <translation>{card}は{under}の上に置けません。</translation>
    </message>
    <message>
        <source>{card:The} could go, but that would shift the stock’s threes.</source>
        <translation>{card}は上げられますが、山札の3枚ずつの区切りがずれます。</translation>
    </message>
    <message>
        <source>{card:The} could go, but {other:the} may need to lie on it.</source>
        <translation>{card}は上げられますが、その上に{other}を置く必要があるかもしれません。</translation>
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
        <translation>組札：{cards}。</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translation>組札は空です。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>組札に%n枚</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message>
        <source>With help: the tutor will stop you before a costly move.</source>
        <translation>手助けあり：損な手の前でチューターが止めます。</translation>
    </message>
    <message>
        <source>Deal {number} had only Finish to go, and counts as a win.</source>
        <translation>配札 {number} は仕上げを残すだけだったので、クリアに数えます。</translation>
    </message>
    <message>
        <source>Your practice is waiting.</source>
        <translation>練習は中断中です。</translation>
    </message>
    <message>
        <source>Your round of deal {number} is waiting.</source>
        <translation>配札 {number} のプレイは中断中です。</translation>
    </message>
    <message>
        <source>{deal}: {game}.</source>
        <translation>{deal}：{game}。</translation>
    </message>
    <message>
        <source>{deal}, as you left it.</source>
        <translation>{deal} の続きです。</translation>
    </message>
    <message>
        <source>{deal}, from the start.</source>
        <translation>{deal} を最初から始めます。</translation>
    </message>
    <message>
        <source>{deal} is back, as you left it.</source>
        <translation>{deal} を元の状態に復元しました。</translation>
    </message>
    <message>
        <source>This is practice, outside your statistics.</source>
        <translation>これは練習です。成績には入りません。</translation>
    </message>
    <message>
        <source>This is practice. The unknown cards were filled in at random.</source>
        <translation>これは練習です。不明なカードはランダムに補いました。</translation>
    </message>
    <message>
        <source>This is a practice copy.</source>
        <translation>これは練習用のコピーです。</translation>
    </message>
    <message>
        <source>The daily deal for {day}: {game}.</source>
        <translation>{day}のデイリー配札：{game}。</translation>
    </message>
    <message>
        <source>Practice, deal {number}</source>
        <translation>練習、配札 {number}</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>練習の盤面</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>デイリー配札、{day}</translation>
    </message>
    <message>
        <source>no moves left</source>
        <translation>手詰まり</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>Of a round that can be brought back</comment>
        <translation>置き換え済み</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>たった今</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n分前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n時間前</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n日前</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. {mark}. Can you beat that?</source>
        <extracomment>{mark} is “Clean”, “With help” or “Coach played”, standing alone.</extracomment>
        <translation>ソリティア「クロンダイク」の配札 {number}（{game}）を{moves}、{time}でクリア（{mark}）。この記録を破れる？</translation>
    </message>
    <message>
        <source>{moves} (par {par})</source>
        <translation>{moves}（パー{par}）</translation>
    </message>
    <message>
        <source>Klondike daily, {day}</source>
        <translation>クロンダイク デイリー {day}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>連続記録：%n日</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Spent</source>
        <comment>No pass is left. Keep it short.</comment>
        <translation>終了</translation>
    </message>
    <message>
        <source>{number} of {passes}</source>
        <comment>A pass. Keep it short.</comment>
        <translation>{number}/{passes}周</translation>
    </message>
</context>
<context>
    <name>upgrading</name>
    <message>
        <source>Upgrading your saved games. This happens only once.</source>
        <translation>セーブデータを更新しています。この処理は今回だけです。</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Keep drawing until {card:the} comes up.</source>
        <translation>{card}が出るまでめくりましょう。</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}.</source>
        <extracomment>{card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.</extracomment>
        <translation>{card}が{other}の置き場所になります。</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}, which turns up a card in column {column}.</source>
        <translation>{card}が{other}の置き場所になり、それで{column}列目のカードが1枚表になります。</translation>
    </message>
    <message>
        <source>Bringing {card:the} back down makes a place for {other:the}.</source>
        <translation>{card}を組札から下ろすと、{other}の置き場所ができます。</translation>
    </message>
    <message>
        <source>Moving {card:the} clears a place for {other:the}.</source>
        <translation>{card}を動かすと、{other}の置き場所が空きます。</translation>
    </message>
    <message>
        <source>Moving {card:the} frees {other:the} to go home.</source>
        <translation>{card}を動かすと、{other}を上げられるようになります。</translation>
    </message>
    <message>
        <source>Moving {card:the} empties a column for {other:the}.</source>
        <translation>{card}を動かすと、{other}のために列が空きます。</translation>
    </message>
    <message>
        <source>Sending {card:the} home lets {other:the} follow.</source>
        <translation>{card}を上げると、続けて{other}も上げられます。</translation>
    </message>
    <message>
        <source>Taking {card:the} uncovers {other:the}, which drawing alone would not reach.</source>
        <translation>{card}を取ると、めくるだけでは出せない{other}が下から現れます。</translation>
    </message>
    <message>
        <source>Taking {card:the} shifts the stock, so that {other:the} comes up.</source>
        <translation>{card}を取ると山札の順がずれて、{other}が出ます。</translation>
    </message>
    <message>
        <source>That leads to turning up the card under {other:the}.</source>
        <extracomment>The card under it is the face-down one that it covers.</extracomment>
        <translation>それが、{other}の下のカードを表にすることにつながります。</translation>
    </message>
    <message>
        <source>Playing {card:the} leads to turning up the card under {other:the}.</source>
        <translation>{card}を動かすことが、{other}の下のカードを表にすることにつながります。</translation>
    </message>
    <message>
        <source>The better plan plays {card:the}, and turns up the card under {other:the}.</source>
        <translation>より良い手順では、{card}を動かし、{other}の下のカードを表にします。</translation>
    </message>
    <message>
        <source>The card under {other:the} can be turned up afterwards.</source>
        <translation>{other}の下のカードは、そのあとで表にできます。</translation>
    </message>
    <message>
        <source>From there the round can be won.</source>
        <translation>そこからクリアできます。</translation>
    </message>
    <message>
        <source>This leads to a card that is still in the stock.</source>
        <translation>まだ山札にあるカードにつながる手です。</translation>
    </message>
    <message>
        <source>No card ever needs to lie on an ace or a 2, so {card:the} can go home.</source>
        <translation>エースや2にカードを重ねる必要はないので、{card}は上げられます。</translation>
    </message>
    <message>
        <source>Both cards that could lie on {card:the} are home, so it is safe there too.</source>
        <translation>{card}に重ねられるカードは2枚とも上がっているので、これも安全に上げられます。</translation>
    </message>
    <message>
        <source>No card needs {card:the} for a place any more, so it can go home.</source>
        <extracomment>That is, no card needs to be built on it.</extracomment>
        <translation>{card}を置き場所として必要とするカードはもうないので、上げられます。</translation>
    </message>
    <message>
        <source>Dig the deeper column first: more cards lie under {card:the} than under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>深い列から崩しましょう。{card}の下には、{other}の下より多くのカードがあります。</translation>
    </message>
    <message>
        <source>No other card needs the place on {other:the}, so it is free to use.</source>
        <translation>{other}の上を必要とするカードはほかにないので、使ってかまいません。</translation>
    </message>
    <message>
        <source>There is an empty column for every king that needs one, so use one.</source>
        <translation>空いた列は、必要とするキングすべてに足りるので、1つ使いましょう。</translation>
    </message>
    <message>
        <source>Turning up a card is worth more than keeping the place on {other:the}.</source>
        <translation>{other}の上を空けておくより、カードを表にするほうが価値があります。</translation>
    </message>
    <message>
        <source>An empty column is well spent on a king that turns up a card.</source>
        <translation>カードを表にできるキングになら、空いた列を使う価値があります。</translation>
    </message>
    <message>
        <source>Going home turns up a card without using a place in the columns.</source>
        <translation>組札に上げれば、列の置き場所を使わずにカードを表にできます。</translation>
    </message>
    <message>
        <source>This is the last pass, so take {card:the} before a draw buries it.</source>
        <translation>最後の周なので、めくって埋もれる前に{card}を取りましょう。</translation>
    </message>
    <message>
        <source>Passes are limited, so take {card:the} while it is on top.</source>
        <translation>周回数には限りがあるので、{card}がいちばん上にあるうちに取りましょう。</translation>
    </message>
    <message>
        <source>Each card that goes home pays, even if the round is lost.</source>
        <translation>クリアできなくても、上げたカード1枚ごとにお金が入ります。</translation>
    </message>
    <message>
        <source>See what the stock holds first: it will come round again.</source>
        <translation>まず山札の中身を見ましょう。同じカードはまた回ってきます。</translation>
    </message>
    <message>
        <source>The stock still holds cards that have not been seen.</source>
        <translation>山札には、まだ見ていないカードがあります。</translation>
    </message>
    <message>
        <source>Watch for a way to move {card:the}: no column has more cards face down.</source>
        <translation>{card}を動かす機会をうかがいましょう。これより裏向きのカードが多い列はありません。</translation>
    </message>
    <message>
        <source>{card:The} would take the only place for {other:the}.</source>
        <translation>{card}を動かすと、{other}の唯一の置き場所をふさいでしまいます。</translation>
    </message>
    <message>
        <source>{card:The} would use up the place on {other:the}, which a hidden card may need.</source>
        <translation>{card}を動かすと、{other}の上がふさがります。その場所は、見えていないカードに必要かもしれません。</translation>
    </message>
    <message>
        <source>Moving {card:the} would dig a shallower column than the one under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>{card}を動かすと、{other}の下の列より浅い列を崩すことになります。</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which {other:the} needs.</source>
        <translation>{card}を動かすと、{other}に必要な唯一の空いた列をふさいでしまいます。</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, but {other:the} needs the other colour.</source>
        <extracomment>{card} is a king, and {other} a queen that needs a king of the other colour.</extracomment>
        <translation>{card}を動かすと唯一の空いた列をふさぎますが、{other}に必要なのはもう一方の色です。</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which another king may need more.</source>
        <translation>{card}を動かすと唯一の空いた列をふさぎますが、別のキングのほうがその列を必要とするかもしれません。</translation>
    </message>
    <message>
        <source>Moving {card:the} would empty a column with no king ready to fill it.</source>
        <translation>{card}を動かすと列が空きますが、すぐに置けるキングがありません。</translation>
    </message>
    <message>
        <source>Building {card:the} serves no plan yet: no column is waiting to move onto it.</source>
        <translation>{card}を重ねても、まだ先につながりません。その上へ移るのを待っている列がないからです。</translation>
    </message>
    <message>
        <source>{card:The} would cover {other:the}, which can soon go home.</source>
        <translation>{card}を動かすと、もうすぐ上げられる{other}を隠してしまいます。</translation>
    </message>
    <message>
        <source>{card:The} would go home while {other:the} may still need to lie on it.</source>
        <translation>{card}を上げてしまうことになりますが、まだ{other}を重ねる必要があるかもしれません。</translation>
    </message>
    <message>
        <source>{card:The} would go home while a hidden card may still need to lie on it.</source>
        <translation>{card}を上げてしまうことになりますが、見えていないカードを重ねる必要がまだあるかもしれません。</translation>
    </message>
    <message>
        <source>{card:The} is not yet safe at home: a card that could lie on it is still in play.</source>
        <translation>{card}を上げるのは、まだ安全ではありません。その上に重ねられるカードが残っています。</translation>
    </message>
    <message>
        <source>Going home, {card:the} would bury {other:the}, which has to come back down.</source>
        <translation>{card}を上げると、組札から下ろす必要のある{other}が埋もれてしまいます。</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}.</source>
        <translation>{card}を取ると山札の順がずれて、めくっても{other}を出せなくなってしまいます。</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that {other:the} is not there when needed.</source>
        <translation>{card}を取ると山札の順がずれて、必要なときに{other}が出なくなってしまいます。</translation>
    </message>
    <message>
        <source>Taking {card:the} now would change which stock cards come up, so it is better left.</source>
        <translation>今{card}を取ると山札から出るカードが変わるので、残しておくほうが得です。</translation>
    </message>
    <message>
        <source>A draw would bury {card:the}, and drawing alone would never bring it back.</source>
        <translation>めくると{card}が埋もれ、めくるだけでは二度と出せなくなってしまいます。</translation>
    </message>
    <message>
        <source>Drawing past {card:the} means waiting for another pass, and passes are limited.</source>
        <translation>{card}を見送ると次の周を待つことになりますが、周回数には限りがあります。</translation>
    </message>
    <message>
        <source>See the whole stock before you take {card:the}, since that shifts the next pass.</source>
        <translation>{card}を取ると次の周の順がずれるので、その前に山札を全部見ましょう。</translation>
    </message>
    <message>
        <source>{card:The} comes up again in the next pass, so see the whole stock first.</source>
        <translation>{card}は次の周でもまた出るので、まず山札を全部見ましょう。</translation>
    </message>
    <message>
        <source>That move will still be open once you have seen the whole stock, so look first.</source>
        <translation>その手は山札を全部見たあとでもできるので、まず見ましょう。</translation>
    </message>
    <message>
        <source>Moving {card:the} can wait, so see what another move turns up first.</source>
        <translation>{card}を動かすのはあとでも間に合うので、まず別の手で何が表になるかを見ましょう。</translation>
    </message>
    <message>
        <source>The order matters: play {other:the} before {card:the}.</source>
        <translation>順番が大切です。{card}より先に{other}を動かしましょう。</translation>
    </message>
    <message>
        <source>Turn up a card before a draw buries {card:the}, which may then have a use.</source>
        <translation>めくって{card}が埋もれる前に、カードを1枚表にしましょう。そうすれば使い道ができるかもしれません。</translation>
    </message>
    <message>
        <source>Moving {card:the} would turn up no card, so leave it until there is a reason.</source>
        <translation>{card}を動かしても表になるカードはないので、理由ができるまでそのままにしましょう。</translation>
    </message>
    <message>
        <source>Moving {card:the} is about as good.</source>
        <translation>{card}を動かすのも、同じくらい良い手です。</translation>
    </message>
    <message>
        <source>The moves are close.</source>
        <translation>どの手も僅差です。</translation>
    </message>
    <message>
        <source>The coach can’t put the reason into words.</source>
        <translation>コーチは理由をうまく言葉にできません。</translation>
    </message>
    <message>
        <source>Moving {card:the} turns up a card in column {column}.</source>
        <translation>{card}を動かすと、{column}列目のカードが1枚表になります。</translation>
    </message>
</context>
</TS>
