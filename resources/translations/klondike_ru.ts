<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Klondike</source>
        <translation>Об игре «Косынка»</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It makes no network connection.</source>
        <translation>Свободная программа под лицензией MIT. Не подключается к сети.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>Решатель</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Создано с помощью</translation>
    </message>
    <message>
        <source>The game’s icon</source>
        <translation>Значок игры</translation>
    </message>
    <message>
        <source>Version {number}</source>
        <translation>Версия {number}</translation>
    </message>
    <message>
        <source>Klondike</source>
        <translation>Косынка</translation>
    </message>
    <message>
        <source>Its method owes much to lonelybot, and to Solvitaire by Blake and Gent.</source>
        <translation>Его метод многим обязан lonelybot, а также Solvitaire Блейка и Гента.</translation>
    </message>
    <message>
        <source>It is compiled, and runs at full speed.</source>
        <translation>Он скомпилирован и работает на полной скорости.</translation>
    </message>
    <message>
        <source>It is not compiled here, so it takes longer to answer.</source>
        <translation>Здесь он не скомпилирован, поэтому отвечает медленнее.</translation>
    </message>
    <message>
        <source>The full texts of the licences are in {folder}</source>
        <translation>Полные тексты лицензий находятся в {folder}</translation>
    </message>
    <message>
        <source>The packages carry the full texts in their “licences” folder.</source>
        <translation>Полные тексты лежат в пакетах, в папке «licences».</translation>
    </message>
    <message>
        <source>PSF licence</source>
        <translation>Лицензия PSF</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Общественное достояние</translation>
    </message>
    <message>
        <source>GPL v2, with exception</source>
        <translation>GPL v2 с исключением</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Новый расклад</translation>
    </message>
    <message>
        <source>&amp;Daily deal…</source>
        <translation>Расклад &amp;дня…</translation>
    </message>
    <message>
        <source>&amp;Open deal…</source>
        <translation>&amp;Открыть расклад…</translation>
    </message>
    <message>
        <source>Open the deal on the &amp;clipboard</source>
        <translation>Открыть расклад из &amp;буфера обмена</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выбрать игру</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Статистика…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>Turn cards from the stock</comment>
        <translation>С&amp;дать</translation>
    </message>
    <message>
        <source>&amp;Send safe cards home</source>
        <translation>Убрать &amp;безопасные карты в дом</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <comment>Play every card home</comment>
        <translation>&amp;Собрать</translation>
    </message>
    <message>
        <source>Stoc&amp;k strip</source>
        <comment>A row of the stock’s cards</comment>
        <translation>&amp;Лента колоды</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>&amp;Auto move</source>
        <translation>&amp;Автоход</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>&amp;Можно выиграть?</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable move</source>
        <translation>&amp;К последней решаемой позиции</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>Показать р&amp;ешение</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>&amp;Разбор…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <comment>A verb: practise</comment>
        <translation>О&amp;бучение…</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Всё равно сыграть</translation>
    </message>
    <message>
        <source>Turn the tutor off</source>
        <translation>Отключить наставника</translation>
    </message>
    <message>
        <source>Copy link to this &amp;deal</source>
        <translation>Копировать ссылку на &amp;расклад</translation>
    </message>
    <message>
        <source>Copy link to this &amp;position</source>
        <translation>Копировать ссылку на &amp;позицию</translation>
    </message>
    <message>
        <source>Copy &amp;table as text</source>
        <translation>Копировать &amp;стол как текст</translation>
    </message>
    <message>
        <source>Copy daily &amp;result</source>
        <translation>Копировать результат &amp;дня</translation>
    </message>
    <message>
        <source>Ro&amp;unds…</source>
        <translation>Пар&amp;тии…</translation>
    </message>
    <message>
        <source>Show a &amp;winning move</source>
        <translation>&amp;Показать верный ход</translation>
    </message>
    <message>
        <source>&amp;Play a winning move</source>
        <translation>&amp;Сделать верный ход</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>Копировать &amp;вызов</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Настро&amp;йки…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Klondike</source>
        <translation>&amp;Об игре</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Resume &amp;play</source>
        <translation>&amp;Продолжить игру</translation>
    </message>
    <message>
        <source>&amp;Bring back my moves</source>
        <translation>&amp;Вернуть мои ходы</translation>
    </message>
    <message>
        <source>&amp;Bring back deal {0}</source>
        <translation>&amp;Вернуть расклад {0}</translation>
    </message>
    <message>
        <source>&amp;Bring back the replaced round</source>
        <translation>&amp;Вернуть заменённую партию</translation>
    </message>
    <message>
        <source>Back to &amp;my round</source>
        <translation>К &amp;моей партии</translation>
    </message>
    <message>
        <source>Back to &amp;my practice</source>
        <translation>К &amp;моей тренировке</translation>
    </message>
    <message>
        <source>Bac&amp;k to deal {0}</source>
        <translation>&amp;К раскладу {0}</translation>
    </message>
</context>
<context>
    <name>Attempts</name>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Attempt {number}: {moves} in {time}</source>
        <translation>Попытка {number}: {moves} за {time}</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Game bar</source>
        <translation>Панель игры</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Moves made</source>
        <translation>Сделанные ходы</translation>
    </message>
    <message>
        <source>Luck of the cards</source>
        <translation>Везение в картах</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>The stock strip is off.</source>
        <translation>Лента колоды выключена.</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily deal</source>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Выиграно дней</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <translation>Выиграно дней в этом месяце</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A button: play this day’s deal</comment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть снова</translation>
    </message>
    <message>
        <source>Month complete!</source>
        <translation>Месяц пройден!</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>Выиграно {won} из %n дня</numerusform>
            <numerusform>Выиграно {won} из %n дней</numerusform>
            <numerusform>Выиграно {won} из %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Победа без помощи</translation>
    </message>
</context>
<context>
    <name>Day</name>
    <message>
        <source>Won on the day</source>
        <translation>Выигран в тот же день</translation>
    </message>
    <message>
        <source>Won, but not for the streak</source>
        <translation>Выигран, но вне серии</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Начат</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
</context>
<context>
    <name>DayPanel</name>
    <message>
        <source>&amp;Copy result</source>
        <translation>&amp;Копировать результат</translation>
    </message>
    <message>
        <source>You won this deal on the day.</source>
        <translation>Вы выиграли этот расклад в тот же день.</translation>
    </message>
    <message>
        <source>You won with Auto move, which doesn’t count for the streak.</source>
        <translation>Вы выиграли с автоходом, а это не идёт в серию.</translation>
    </message>
    <message>
        <source>You won this deal later, which doesn’t count for the streak.</source>
        <translation>Вы выиграли этот расклад позже, а это не идёт в серию.</translation>
    </message>
    <message>
        <source>Your round is in progress, as you left it.</source>
        <translation>Партия ждёт вас там, где вы остановились.</translation>
    </message>
    <message>
        <source>You can still win this deal, but past days don’t mend a streak.</source>
        <translation>Этот расклад ещё можно выиграть, но прошлые дни серию не восстановят.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to keep your streak going.</source>
        <translation>Сегодняшний расклад сходится. Выиграйте его сегодня, чтобы продолжить серию.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to start a streak.</source>
        <translation>Сегодняшний расклад сходится. Выиграйте его сегодня, чтобы начать серию.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>As in golf: the moves in the solver’s win</comment>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>Followed by a mark, such as Clean</comment>
        <translation>Партия</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Copied the result, to paste into a chat.</source>
        <translation>Результат скопирован, его можно вставить в чат.</translation>
    </message>
</context>
<context>
    <name>Demonstration</name>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>Go on showing the moves</comment>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>One move back</comment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>One move on</comment>
        <translation>Вперёд</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Habits</source>
        <translation>Привычки</translation>
    </message>
    <message>
        <source>The wins in 100 rounds that each has lately cost, and how often.</source>
        <translation>Сколько побед на 100 партий отнимала в последнее время каждая привычка и как часто встречалась.</translation>
    </message>
    <message>
        <source>What each has lately cost in a round, and how often.</source>
        <translation>Во что каждая привычка в последнее время обходилась за партию и как часто встречалась.</translation>
    </message>
    <message>
        <source>Too few choices to tell yet.</source>
        <translation>Для оценки пока слишком мало решений.</translation>
    </message>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost} (%Ln раз)</numerusform>
            <numerusform>{cost} (%Ln раза)</numerusform>
            <numerusform>{cost} (%Ln раз)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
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
        <translation>Игра: {variant}, {detail}</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Draw mode</source>
        <translation>Сдача карт</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>Classic, Three passes or Vegas</comment>
        <translation>Игра</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>That loses nothing. Which card would you play?</source>
        <translation>Так вы ничего не теряете. Какую карту вы бы сыграли?</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <comment>The costly ones</comment>
        <translation>Показать ходы</translation>
    </message>
    <message>
        <source>Find them first</source>
        <comment>The better moves</comment>
        <translation>Сначала поискать</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>The next costly move</comment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>The better move</comment>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Play it out</source>
        <comment>Show the better moves on the table</comment>
        <translation>Разыграть</translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message>
        <source>A habit to work on</source>
        <translation>Над чем поработать</translation>
    </message>
    <message>
        <source>No habit stands out.</source>
        <translation>Ни одна привычка не выделяется.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>Это случилось %Ln раз на {choices}.</numerusform>
            <numerusform>Это случилось %Ln раза на {choices}.</numerusform>
            <numerusform>Это случилось %Ln раз на {choices}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln решение</numerusform>
            <numerusform>%Ln решения</numerusform>
            <numerusform>%Ln решений</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs you about {money} a round.</source>
        <translation>Это обходится вам примерно в {money} за партию.</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>Это отнимает у вас примерно %Ln победу на 100 партий.</numerusform>
            <numerusform>Это отнимает у вас примерно %Ln победы на 100 партий.</numerusform>
            <numerusform>Это отнимает у вас примерно %Ln побед на 100 партий.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Разделы</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History of rounds</source>
        <translation>История партий</translation>
    </message>
    <message>
        <source>Won deal {deal}</source>
        <translation>Расклад {deal} выигран</translation>
    </message>
    <message>
        <source>Lost deal {deal}</source>
        <translation>Расклад {deal} проигран</translation>
    </message>
    <message>
        <source>Abandoned deal {deal}</source>
        <translation>Расклад {deal} брошен</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>A tag on a round of the daily deal</comment>
        <translation>Расклад дня</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n попытка</numerusform>
            <numerusform>%n попытки</numerusform>
            <numerusform>%n попыток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln очко</numerusform>
            <numerusform>%Ln очка</numerusform>
            <numerusform>%Ln очков</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>Klondike is already running with the data in {0}, but does not answer. Close it and try again.</source>
        <translation>«Косынка» уже запущена с данными в {0}, но не отвечает. Закройте её и попробуйте снова.</translation>
    </message>
    <message>
        <source>Klondike is already running, and cannot be reached: {0}</source>
        <translation>«Косынка» уже запущена, но связаться с ней не удаётся: {0}</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>The language will change when you close Settings.</source>
        <translation>Язык сменится после закрытия настроек.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <comment>A choice of language</comment>
        <translation>Как в системе</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>The lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Следующий урок</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>Урок {number} из {total}</translation>
    </message>
    <message>
        <source>Play the example</source>
        <translation>Показать пример</translation>
    </message>
    <message>
        <source>Try its puzzles</source>
        <translation>Задачи к уроку</translation>
    </message>
    <message>
        <source>Extra wins in 100 rounds, measured on a model pupil and not on people.</source>
        <translation>Дополнительные победы на 100 партий. Измерено на модели ученика, а не на людях.</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>Что это даёт</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Чего это стоит</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>Пример</translation>
    </message>
</context>
<context>
    <name>LinkedText</name>
    <message>
        <source>Link: {text}.</source>
        <translation>Ссылка: {text}.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>New deals &amp;are</source>
        <comment>Opens a list: Any, Easy…</comment>
        <translation>Тип &amp;раскладов</translation>
    </message>
    <message>
        <source>Choose a &amp;game</source>
        <translation>Выбрать &amp;игру</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <comment>Opens a list: ways to use the hidden cards</comment>
        <translation>П&amp;одглядеть</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <comment>A menu, and a noun</comment>
        <translation>&amp;Ход</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Поделиться</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>Your saved games are in reach again.</source>
        <translation>Сохранения снова доступны.</translation>
    </message>
    <message>
        <source>{file} is the file in use.</source>
        <translation>{file} — это файл, который сейчас используется.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Чтение файла {file}…</translation>
    </message>
    <message>
        <source>Merging saved games: {share}</source>
        <translation>Объединение сохранений: {share}</translation>
    </message>
    <message>
        <source>{file} is merged.</source>
        <translation>Данные из {file} добавлены.</translation>
    </message>
    <message>
        <source>Another copy of your saved games came, and is merged with this one.</source>
        <translation>Появилась другая копия ваших сохранений, она объединена с этой.</translation>
    </message>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>Добавлен %Ln результат.</numerusform>
            <numerusform>Добавлено %Ln результата.</numerusform>
            <numerusform>Добавлено %Ln результатов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>Добавлена %Ln неоконченная партия.</numerusform>
            <numerusform>Добавлены %Ln неоконченные партии.</numerusform>
            <numerusform>Добавлено %Ln неоконченных партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>It held nothing new.</source>
        <translation>Ничего нового там не было.</translation>
    </message>
    <message>
        <source>Could not merge {file}: {reason}</source>
        <translation>Не удалось добавить данные из {file}: {reason}</translation>
    </message>
    <message>
        <source>{file} is from a newer Klondike, so it was not merged.</source>
        <translation>Файл {file} создан более новой версией, поэтому данные из него не добавлены.</translation>
    </message>
    <message>
        <source>{file} is not a Klondike data file, so it was not merged.</source>
        <translation>{file} — не файл данных «Косынки», поэтому из него ничего не добавлено.</translation>
    </message>
    <message>
        <source>{file} is damaged, so it was not merged.</source>
        <translation>Файл {file} повреждён, поэтому данные из него не добавлены.</translation>
    </message>
</context>
<context>
    <name>Month</name>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Every day is won</source>
        <translation>Все дни выиграны</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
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
        <translation>Снова можно выиграть.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Новый расклад</translation>
    </message>
    <message>
        <source>Peek</source>
        <comment>A button: look at the hidden cards</comment>
        <translation>Подглядеть</translation>
    </message>
    <message>
        <source>Nothing more can be gained in this round.</source>
        <translation>В этой партии больше ничего не добиться.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>Игра продолжается.</translation>
    </message>
    <message>
        <source>Drag a card, or click it to play it.</source>
        <translation>Перетащите карту или щёлкните по ней, чтобы сделать ход.</translation>
    </message>
    <message>
        <source>You have had help, so this round sets no record.</source>
        <translation>Вы получили помощь, поэтому рекорда в этой партии не будет.</translation>
    </message>
    <message>
        <source>Showing a way to win, on a practice copy.</source>
        <translation>Решение показывается на тренировочной копии.</translation>
    </message>
    <message>
        <source>Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.</source>
        <translation>Стрелки — перемещение, Enter — ход, D — сдать, L — прочитать стол. Остальное — по F1.</translation>
    </message>
    <message>
        <source>The coach has played: a win counts, but not for records or the daily streak. Undo at once to take that back.</source>
        <translation>Ход сделал тренер: победа засчитается, но не пойдёт в рекорды и серию дней. Чтобы этого избежать, сразу отмените ход.</translation>
    </message>
    <message>
        <source>Back to the last winnable move</source>
        <translation>К последней решаемой позиции</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>The demonstration has stopped.</source>
        <translation>Показ остановлен.</translation>
    </message>
    <message>
        <source>This round is practice, so it stays out of your statistics.</source>
        <translation>Это тренировка, поэтому партия не войдёт в статистику.</translation>
    </message>
    <message>
        <source>This is no dead end: there is still a way on.</source>
        <translation>Это не тупик: продвинуться ещё можно.</translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message>
        <source>Open deal</source>
        <translation>Открыть расклад</translation>
    </message>
    <message>
        <source>Deal number, link or table</source>
        <translation>Номер расклада, ссылка или стол</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>Пример стола</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Type a number from 1 to 1,000,000, paste a link, or write down your own table.</source>
        <translation>Введите число от 1 до 1&#xa0;000&#xa0;000, вставьте ссылку или запишите свой стол.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) after {moves}, for practice.</source>
        <translation>Откроется этот стол ({game}) после {moves:gen}, для тренировки.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) for practice.</source>
        <translation>Откроется этот стол ({game}) для тренировки.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}) after {moves}, for practice.</source>
        <translation>Откроется расклад {deal} ({game}) после {moves:gen}, для тренировки.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}), with {moves} and {time} to beat.</source>
        <translation>Откроется расклад {deal} ({game}). Результат соперника: {moves} за {time}.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}).</source>
        <translation>Откроется расклад {deal} ({game}).</translation>
    </message>
    <message>
        <source>The stock is on pass {0}.</source>
        <translation>Идёт {0}-й проход колоды.</translation>
    </message>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>%n неизвестная карта будет выбрана случайно.</numerusform>
            <numerusform>%n неизвестные карты будут выбраны случайно.</numerusform>
            <numerusform>%n неизвестных карт будут выбраны случайно.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>{button}: press {key}.</source>
        <translation>{button}: нажмите {key}.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The command that sends every card home</comment>
        <translation>Собрать</translation>
    </message>
    <message>
        <source>Every card can go home.</source>
        <translation>Все карты можно убрать в дом.</translation>
    </message>
    <message>
        <source>Copy challenge</source>
        <translation>Копировать вызов</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Копировать ссылку</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать результат</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>The command</comment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё попытка</translation>
    </message>
    <message>
        <source>This deal can be won from the start.</source>
        <translation>Этот расклад можно выиграть, если начать сначала.</translation>
    </message>
    <message>
        <source>This round comes to {money}.</source>
        <translation>Итог этой партии: {money}.</translation>
    </message>
    <message>
        <source>No moves left that help</source>
        <translation>Полезных ходов нет</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Новый расклад</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>ReadingKeys</name>
    <message>
        <source>There is no message yet.</source>
        <translation>Сообщений пока нет.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Пауза.</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Practice</source>
        <comment>A round outside the statistics</comment>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Tutor on</source>
        <comment>A mark in the bar: keep it short</comment>
        <translation>Наставник</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under the round&apos;s clock</comment>
        <translation>Время</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Under a deal&apos;s number</comment>
        <translation>Расклад</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>Under a date</comment>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Деньги</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The sum of all Vegas rounds</comment>
        <translation>Банк</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>Цель: время</translation>
    </message>
    <message>
        <source>Moves to beat</source>
        <translation>Цель: ходы</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>Under a sum of money</comment>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>Of winning, under a percentage</comment>
        <translation>Шанс</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>Under Yes or No</comment>
        <translation>Решаемо</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>Сегодняшний расклад ждёт вас.</translation>
    </message>
    <message>
        <source>Today’s deal is in progress.</source>
        <translation>Сегодняшний расклад начат.</translation>
    </message>
    <message>
        <source>Today’s deal is won.</source>
        <translation>Сегодняшний расклад выигран.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}: a mistake</source>
        <translation>Ход {number}: ошибка</translation>
    </message>
    <message>
        <source>Move {number}: a blunder</source>
        <translation>Ход {number}: грубая ошибка</translation>
    </message>
    <message>
        <source>Move {number}: the losing move</source>
        <translation>Ход {number}: роковой ход</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>Впереди %n ход</numerusform>
            <numerusform>Впереди %n хода</numerusform>
            <numerusform>Впереди %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Начальная позиция</translation>
    </message>
    <message>
        <source>After move {number} of {total}</source>
        <translation>После хода {number} из {total}</translation>
    </message>
    <message>
        <source>A peek at the hidden cards</source>
        <translation>С учётом закрытых карт</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>Найдите ход получше и сделайте его на столе.</translation>
    </message>
    <message>
        <source>Find a way on, and play it on the table.</source>
        <translation>Найдите продолжение и сыграйте его на столе.</translation>
    </message>
    <message>
        <source>That is about as good as the coach’s move.</source>
        <translation>Это примерно так же хорошо, как ход тренера.</translation>
    </message>
    <message>
        <source>That is the coach’s move.</source>
        <translation>Это ход тренера.</translation>
    </message>
    <message>
        <source>Right!</source>
        <comment>The player has found a good move</comment>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Есть ход получше</translation>
    </message>
    <message>
        <source>That is the move that you played.</source>
        <translation>Именно так вы и сыграли.</translation>
    </message>
    <message>
        <source>It costs {amount}.</source>
        <translation>Этот ход отнимает {amount}.</translation>
    </message>
    <message>
        <source>There was a way on</source>
        <translation>Продолжение было</translation>
    </message>
    <message>
        <source>Move {number}: a costly move</source>
        <translation>Ход {number}: слабый ход</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>Попытка {number}</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Of a move: taken back</comment>
        <translation>Отменён</translation>
    </message>
    <message>
        <source>Your move in the round</source>
        <translation>Ваш ход в партии</translation>
    </message>
    <message>
        <source>Stopping here</source>
        <translation>Остановка здесь</translation>
    </message>
    <message>
        <source>You stopped here.</source>
        <translation>Здесь вы остановились.</translation>
    </message>
    <message>
        <source>You moved {move}.</source>
        <translation>Вы переложили {move}.</translation>
    </message>
    <message>
        <source>You drew from the stock.</source>
        <translation>Вы сдали из колоды.</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>Вы перевернули сброс.</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Остановиться здесь</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Сдать из колоды</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>Перевернуть сброс</translation>
    </message>
    <message>
        <source>Draw on, then move {move}</source>
        <translation>Сдавать дальше, затем переложить {move}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <comment>An order: {move} is a card and its place</comment>
        <translation>Переложить {move}</translation>
    </message>
    <message>
        <source>Expected money</source>
        <translation>Ожидаемая сумма</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Шанс на победу</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>%n пункт шанса на победу</numerusform>
            <numerusform>%n пункта шанса на победу</numerusform>
            <numerusform>%n пунктов шанса на победу</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in {moves}</source>
        <translation>Выиграна за {moves}</translation>
    </message>
    <message>
        <source>Lost after {moves}</source>
        <translation>Проиграна после {moves:gen}</translation>
    </message>
    <message>
        <source>Abandoned after {moves}</source>
        <translation>Брошена после {moves:gen}</translation>
    </message>
    <message>
        <source>{moves} so far</source>
        <translation>Сыграно: {moves}</translation>
    </message>
    <message>
        <source>The figures go by the cards that you could see.</source>
        <translation>Цифры основаны на картах, которые вы могли видеть.</translation>
    </message>
    <message>
        <source>In this round the habit cost {amount}, small slips included.</source>
        <translation>С учётом мелких неточностей привычка отняла в этой партии {amount}.</translation>
    </message>
    <message>
        <source>The habit that cost most</source>
        <translation>Самая дорогая привычка</translation>
    </message>
    <message>
        <source>Par, the solver’s shortest win, is {moves}.</source>
        <translation>Норма (кратчайшая победа, найденная решателем) — {moves}.</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>Везение почти ни на что не повлияло.</translation>
    </message>
    <message>
        <source>Luck was with you: the cards that turned up gave {amount}.</source>
        <translation>Вам везло: открывшиеся карты дали {amount}.</translation>
    </message>
    <message>
        <source>Luck was against you: the cards that turned up took {amount}.</source>
        <translation>Вам не везло: открывшиеся карты отняли {amount}.</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review: {deal}, {game}</source>
        <translation>Разбор: {deal}, {game}</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Играть отсюда</translation>
    </message>
    <message>
        <source>Opens this table for practice.</source>
        <translation>Открывает этот стол для тренировки.</translation>
    </message>
</context>
<context>
    <name>RoundsDialog</name>
    <message>
        <source>Rounds</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>&amp;Завершить</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translation>Отложенных партий нет.</translation>
    </message>
    <message>
        <source>You can bring this round back until your next move.</source>
        <translation>Эту партию можно вернуть, пока не сделан следующий ход.</translation>
    </message>
    <message>
        <source>A round waits until you end it.</source>
        <translation>Партия ждёт, пока вы её не завершите.</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Ended: {round}.</source>
        <translation>Завершено: {round}.</translation>
    </message>
</context>
<context>
    <name>SecondPress</name>
    <message>
        <source>Press the key again to go ahead.</source>
        <translation>Чтобы продолжить, нажмите клавишу ещё раз.</translation>
    </message>
    <message>
        <source>If the coach plays a move, a win won’t count for the daily streak or for records.</source>
        <translation>Если ход сделает тренер, победа не пойдёт ни в серию дней, ни в рекорды.</translation>
    </message>
    <message>
        <source>Being shown how is help, so this deal would set no record.</source>
        <translation>Показ решения — это помощь, так что рекорда в этом раскладе тогда не будет.</translation>
    </message>
    <message>
        <source>Asking if you can win is help, so this deal would set no record.</source>
        <translation>Вопрос, можно ли выиграть, — это помощь, так что рекорда в этом раскладе тогда не будет.</translation>
    </message>
    <message>
        <source>Going back to the last winnable move is help, so this deal would set no record.</source>
        <translation>Возврат к последней решаемой позиции — это помощь, так что рекорда в этом раскладе тогда не будет.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>System</source>
        <comment>Light or dark, as the system is</comment>
        <translation>Системная</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>A heading: how the game looks</comment>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Рубашка</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>Четырёхцветные масти</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Крупные знаки</translation>
    </message>
    <message>
        <source>Stock and foundations at the sides</source>
        <translation>Колода и дома по бокам</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Для левшей</translation>
    </message>
    <message>
        <source>Plays it</source>
        <translation>Делает ход</translation>
    </message>
    <message>
        <source>Selects it</source>
        <translation>Выбирает её</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстрая</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>No animation</comment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A heading over some settings</comment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>A click on a card</source>
        <translation>Щелчок по карте</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Send safe cards home automatically</source>
        <translation>Автоматически убирать безопасные карты</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Either of these two helps every round, so no win sets a record.</source>
        <translation>Любой из двух последних пунктов считается помощью в каждой партии, так что рекордов не будет.</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>Всегда показывать</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>The money, in Vegas</source>
        <translation>Деньги в Вегасе</translation>
    </message>
    <message>
        <source>Whether I can still win</source>
        <translation>Можно ли ещё выиграть</translation>
    </message>
    <message>
        <source>My chance of winning</source>
        <translation>Мой шанс на победу</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>В буфере обмена нет текста.</translation>
    </message>
    <message>
        <source>Copied the link to this deal.</source>
        <translation>Ссылка на расклад скопирована.</translation>
    </message>
    <message>
        <source>A link holds up to 10,000 moves, and this round has more.</source>
        <translation>Ссылка вмещает до 10&#xa0;000 ходов, а в этой партии их больше.</translation>
    </message>
    <message>
        <source>Copied the link to this position.</source>
        <translation>Ссылка на позицию скопирована.</translation>
    </message>
    <message>
        <source>Copied this table as text, hidden cards and all.</source>
        <translation>Стол скопирован как текст, вместе с закрытыми картами.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Вызов скопирован, его можно отправить другу.</translation>
    </message>
    <message>
        <source>Copied your result to paste to a friend.</source>
        <translation>Результат скопирован, его можно отправить другу.</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Notes on the round</source>
        <translation>Заметки о партии</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>Оценка ходов</translation>
    </message>
    <message>
        <source>Judging the moves…</source>
        <translation>Оценка ходов…</translation>
    </message>
    <message>
        <source>&amp;Judge the moves</source>
        <translation>&amp;Оценить ходы</translation>
    </message>
    <message>
        <source>That counts as help: from then on, no win of this deal sets a record.</source>
        <translation>Это считается помощью: после этого победы в этом раскладе не дадут рекордов.</translation>
    </message>
    <message>
        <source>There were too few choices to judge your play.</source>
        <translation>Выбирать приходилось слишком редко, чтобы оценить вашу игру.</translation>
    </message>
    <message>
        <source>No move was a mistake, and there is still a way on.</source>
        <translation>Ни один ход не был ошибкой, и продвинуться ещё можно.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Вы не допустили ошибок.</translation>
    </message>
    <message>
        <source>No one move was a mistake, but small slips added up.</source>
        <translation>Ни один ход не был ошибкой, но мелкие неточности накопились.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Не удалось завершить разбор.</translation>
    </message>
</context>
<context>
    <name>SittingDialog</name>
    <message>
        <source>The puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <comment>The puzzle’s answer</comment>
        <translation>&amp;Показать</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>Задача {number} из {total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The puzzles</comment>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>This puzzle could not be marked.</source>
        <translation>Эту задачу не удалось проверить.</translation>
    </message>
</context>
<context>
    <name>SkillChart</name>
    <message>
        <source>Chart of skill over time: {first} on {day}, and {last} now</source>
        <translation>График мастерства: {day} было {first}, сейчас {last}</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Skill</source>
        <translation>Мастерство</translation>
    </message>
    <message>
        <source>Between {low} and {high}, where the coach is 100.</source>
        <translation>От {low} до {high}; у тренера 100.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>По %Ln решению в {rounds}.</numerusform>
            <numerusform>По %Ln решениям в {rounds}.</numerusform>
            <numerusform>По %Ln решениям в {rounds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>%Ln последней партии</numerusform>
            <numerusform>%Ln последних партиях</numerusform>
            <numerusform>%Ln последних партиях</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>Идёт разбор ещё %Ln партии…</numerusform>
            <numerusform>Идёт разбор ещё %Ln партий…</numerusform>
            <numerusform>Идёт разбор ещё %Ln партий…</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few choices to tell yet: {count} of the {least} that it takes.</source>
        <translation>Для оценки пока слишком мало решений: {count} из нужных {least}.</translation>
    </message>
    <message>
        <source>Each round is compared with the coach’s play when it ends. Moves that you had help with don’t count, nor do rounds from earlier releases.</source>
        <translation>Каждая оконченная партия сравнивается с игрой тренера. Ходы, сделанные с помощью, и партии из прежних версий не учитываются.</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>No round of this game has ended yet. Each one will be listed here.</source>
        <translation>В этой игре ещё нет оконченных партий. Каждая появится здесь.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Экспорт в CSV…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Обнулить…</translation>
    </message>
    <message>
        <source>&amp;Undo reset</source>
        <translation>Вер&amp;нуть данные</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>A verb: judge a round’s moves</comment>
        <translation>&amp;Разобрать</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <comment>Replay a round’s moves</comment>
        <translation>&amp;Смотреть</translation>
    </message>
    <message>
        <source>&amp;Play this deal again</source>
        <translation>С&amp;ыграть снова</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>Копировать &amp;вызов</translation>
    </message>
    <message>
        <source>Judges each move. That counts as help with this deal.</source>
        <translation>Оценивает каждый ход. Это считается помощью в этом раскладе.</translation>
    </message>
    <message>
        <source>Merges another data file, or a backup, into this one.</source>
        <translation>Объединяет другой файл данных или резервную копию с этим файлом.</translation>
    </message>
    <message>
        <source>Steps through the moves, with no judgements.</source>
        <translation>Показывает ходы по порядку, без оценок.</translation>
    </message>
    <message>
        <source>The moves of this round are damaged, so it can’t be shown.</source>
        <translation>Запись ходов этой партии повреждена, показать её нельзя.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Вызов скопирован, его можно отправить другу.</translation>
    </message>
    <message>
        <source>CSV files with semicolons (*.csv)</source>
        <extracomment>What Excel expects where the decimal mark is a comma.</extracomment>
        <translation>Файлы CSV с точкой с запятой (*.csv)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Экспорт в CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Файлы CSV (*.csv)</translation>
    </message>
    <message>
        <source>Klondike data files (*.sqlite)</source>
        <translation>Файлы данных «Косынки» (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>В {file} записана %n партия</numerusform>
            <numerusform>В {file} записаны %n партии</numerusform>
            <numerusform>В {file} записано %n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write {file}: {reason}</source>
        <translation>Не удалось записать {file}: {reason}</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its daily calendar.</source>
        <translation>Будут удалены её показатели, история и календарь раскладов дня.</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its bank.</source>
        <translation>Будут удалены её показатели, история и банк.</translation>
    </message>
    <message>
        <source>This clears its figures and its history.</source>
        <translation>Будут удалены её показатели и история.</translation>
    </message>
    <message>
        <source>You can undo that, and unfinished rounds stay as they are.</source>
        <translation>Это можно отменить, а неоконченные партии останутся как есть.</translation>
    </message>
    <message>
        <source>The reset was not undone: {reason}</source>
        <translation>Обнуление не отменено: {reason}</translation>
    </message>
    <message>
        <source>The reset is undone.</source>
        <translation>Обнуление отменено.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{game}”?</source>
        <translation>Обнулить статистику игры «{game}»?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Обнулить</translation>
    </message>
    <message>
        <source>Nothing was reset: {reason}</source>
        <translation>Ничего не обнулено: {reason}</translation>
    </message>
    <message>
        <source>The statistics of this game are reset.</source>
        <translation>Статистика этой игры обнулена.</translation>
    </message>
</context>
<context>
    <name>StockStrip</name>
    <message>
        <source>The stock cards that you have seen. Drawing reaches the lit ones.</source>
        <translation>Карты колоды, которые вы видели. До подсвеченных можно дойти, сдавая.</translation>
    </message>
    <message>
        <source>no card that you have seen</source>
        <comment>What drawing reaches</comment>
        <translation>ни одна из виденных вами карт</translation>
    </message>
    <message>
        <source>Stock strip. Drawing reaches: {cards}.</source>
        <translation>Лента колоды. При сдаче доступны: {cards}.</translation>
    </message>
    <message>
        <source>Once {card:the} is taken: {cards}.</source>
        <translation>Если взять {card:acc}: {cards}.</translation>
    </message>
    <message>
        <source>In order: {cards}.</source>
        <translation>По порядку: {cards}.</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Costly moves</source>
        <translation>Слабые ходы</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Сводка</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Ход {number}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>It cost {amount}.</source>
        <translation>Это отняло {amount}.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>How many rounds</comment>
        <translation>Выиграно</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Текущая серия</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>Personal bests</comment>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The play money won or lost</comment>
        <translation>Банк</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Лучший счёт</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>How many rounds</comment>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Побед без помощи</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>How many rounds</comment>
        <translation>Проиграно</translation>
    </message>
    <message>
        <source>First try</source>
        <comment>The share of rounds won at the first try</comment>
        <translation>С первого раза</translation>
    </message>
    <message>
        <source>Won with no help, Restart or Undo, the first time that you played the deal.</source>
        <translation>Победы в раскладе, сыгранном впервые, без помощи, команды «Заново» и отмены ходов.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>How many rounds</comment>
        <translation>Брошено</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>How many rounds</comment>
        <translation>Отложено</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Минимум ходов</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>В среднем на победу</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Общее время</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>По сложности</translation>
    </message>
    <message>
        <source>Only deals that name their difficulty count here.</source>
        <translation>Здесь учитываются только расклады с указанной сложностью.</translation>
    </message>
    <message>
        <source>{rate}, {won} of {rounds}</source>
        <comment>Rounds won, of those ended</comment>
        <translation>{rate}, {won} из {rounds}</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Графит</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Лучи</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The player’s own picture</comment>
        <translation>Своя</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Выбрать картинку…</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Picture of the table</source>
        <translation>Изображение стола</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Карточный стол</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>New record</source>
        <translation>Новый рекорд</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>Проход {number} из {passes}</translation>
    </message>
    <message>
        <source>You have met this table before, in other suits and columns.</source>
        <translation>Этот стол вам уже встречался, с другими мастями и столбцами.</translation>
    </message>
    <message>
        <source>This is from your own round of deal {number}.</source>
        <translation>Это позиция из вашей партии в раскладе {number}.</translation>
    </message>
    <message>
        <source>Play on until a new card would show. Drawing may be the best move.</source>
        <translation>Играйте до момента, когда должна показаться новая карта. Иногда лучший ход — сдать из колоды.</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>Как бы вы сыграли?</translation>
    </message>
    <message>
        <source>Those moves go round in circles.</source>
        <translation>Эти ходы идут по кругу.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>The tempting move</source>
        <translation>Заманчивый ход</translation>
    </message>
    <message>
        <source>Right at the first try: {solved} of {total}.</source>
        <translation>Верно с первой попытки: {solved} из {total}.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>%n задача вернётся через сутки.</numerusform>
            <numerusform>%n задачи вернутся через сутки.</numerusform>
            <numerusform>%n задач вернутся через сутки.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep in mind</source>
        <translation>Стоит запомнить</translation>
    </message>
    <message>
        <source>That was the last puzzle</source>
        <translation>Это была последняя задача</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train</source>
        <comment>A verb: practise</comment>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>&amp;Solve five puzzles</source>
        <translation>&amp;Решить пять задач</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>One habit each. Those that win most rounds come first.</source>
        <translation>В каждом — одна привычка. Сначала те, что дают больше побед.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Your habit to work on</source>
        <translation>Над этим вам стоит поработать</translation>
    </message>
    <message>
        <source>A new deal, with help, while your round waits. The tutor holds a costly move, says why, and lets you take it back.</source>
        <translation>Новый расклад с отметкой «С помощью»; ваша партия подождёт. Наставник задерживает слабый ход, объясняет почему и даёт взять его назад.</translation>
    </message>
    <message>
        <source>&amp;Play with the tutor</source>
        <translation>&amp;Играть с наставником</translation>
    </message>
    <message>
        <source>The tutor</source>
        <translation>Наставник</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>%n задача будет из ваших партий.</numerusform>
            <numerusform>%n задачи будут из ваших партий.</numerusform>
            <numerusform>%n задач будут из ваших партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>%n задача вернётся для новой попытки.</numerusform>
            <numerusform>%n задачи вернутся для новой попытки.</numerusform>
            <numerusform>%n задач вернутся для новой попытки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move where a worse one tempts.</source>
        <translation>Найдите лучший ход там, где напрашивается слабый.</translation>
    </message>
    <message>
        <source>Seeing one of your own counts as a review of its deal.</source>
        <translation>Просмотр задачи из вашей партии считается разбором её расклада.</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles too, once their rounds have ended.</source>
        <translation>Ваши ошибки тоже становятся задачами, когда партия завершена.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the deal</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>Воспроизвести ходы</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>Tutoring</name>
    <message>
        <source>Take it back</source>
        <translation>Взять назад</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Вы уверены?</translation>
    </message>
    <message>
        <source>Moving {move} would cost about {amount}.</source>
        <translation>Если переложить {move}, это отнимет примерно {amount}.</translation>
    </message>
    <message>
        <source>Drawing would cost about {amount}.</source>
        <translation>Сдача из колоды отняла бы примерно {amount}.</translation>
    </message>
    <message>
        <source>Turning the waste over would cost about {amount}.</source>
        <translation>Переворот сброса отнял бы примерно {amount}.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Ход взят назад.</translation>
    </message>
    <message>
        <source>The tutor is off.</source>
        <translation>Наставник отключён.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Something went wrong inside Klondike. Your round is saved.</source>
        <translation>В «Косынке» произошёл сбой. Ваша партия сохранена.</translation>
    </message>
    <message>
        <source>Something went wrong inside Klondike.</source>
        <translation>В «Косынке» произошёл сбой.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Подробности — в {path}</translation>
    </message>
    <message>
        <source>Saving works again, and has caught up</source>
        <translation>Сохранение снова работает, всё записано</translation>
    </message>
    <message>
        <source>Not saving: {path} is from a newer Klondike.</source>
        <translation>Игра не сохраняется: файл {path} создан более новой версией.</translation>
    </message>
    <message>
        <source>Not saving for now: {path} can’t be written to.</source>
        <translation>Игра пока не сохраняется: запись в {path} невозможна.</translation>
    </message>
    <message>
        <source>Not saving for now: the disk is full.</source>
        <translation>Игра пока не сохраняется: диск заполнен.</translation>
    </message>
    <message>
        <source>Not saving for now: another program has locked {path}.</source>
        <translation>Игра пока не сохраняется: файл {path} занят другой программой.</translation>
    </message>
    <message>
        <source>Not saving for now: {detail} ({path}).</source>
        <translation>Игра пока не сохраняется: {detail} ({path}).</translation>
    </message>
    <message>
        <source>You can play on, but quitting now would lose those moves.</source>
        <translation>Можно играть дальше, но если выйти сейчас, эти ходы пропадут.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, so the latest backup is in use.</source>
        <translation>Сохранения пропали, поэтому используется последняя резервная копия.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, and there was no good backup.</source>
        <translation>Сохранения пропали, а исправной резервной копии не нашлось.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the latest backup is in use and the damaged file is kept as {path}</source>
        <translation>Сохранения были повреждены, поэтому используется последняя резервная копия. Повреждённый файл оставлен как {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no good backup, so they start afresh and the damaged file is kept as {path}</source>
        <translation>Сохранения были повреждены, а исправной резервной копии не нашлось, поэтому они начаты заново. Повреждённый файл оставлен как {path}</translation>
    </message>
    <message>
        <source>One saved round could not be read, and is set aside in {path}</source>
        <translation>Одну сохранённую партию не удалось прочитать, она перенесена в {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been mended. The damaged file is kept as {path}</source>
        <translation>Сохранения были повреждены и теперь восстановлены. Повреждённый файл оставлен как {path}</translation>
    </message>
    <message>
        <source>The setting “{name}” could not be read, and is back to its default.</source>
        <translation>Настройку «{name}» не удалось прочитать, ей возвращено значение по умолчанию.</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message>
        <source>Move {move}.</source>
        <translation>Переложите {move}.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Сдайте из колоды.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Переверните сброс.</translation>
    </message>
    <message>
        <source>Peeking at the hidden cards. {advice}</source>
        <translation>Подглядываем в закрытые карты. {advice}</translation>
    </message>
    <message>
        <source>Next best. {advice}</source>
        <translation>Следующий вариант. {advice}</translation>
    </message>
    <message>
        <source>The cards that you have seen show that this round can’t be won.</source>
        <translation>По картам, которые вы уже видели, ясно, что эту партию не выиграть.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Тренер переложил {move}.</translation>
    </message>
    <message>
        <source>Drew from the stock.</source>
        <translation>Тренер сдал из колоды.</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Сброс перевёрнут.</translation>
    </message>
    <message>
        <source>Yes: this round can still be won.</source>
        <translation>Да, эту партию ещё можно выиграть.</translation>
    </message>
    <message>
        <source>No: this round can no longer be won.</source>
        <translation>Нет, эту партию уже не выиграть.</translation>
    </message>
    <message>
        <source>The solver could not tell if this round can be won.</source>
        <translation>Решатель не смог определить, можно ли выиграть эту партию.</translation>
    </message>
    <message>
        <source>This deal could never be won. No move of yours lost it.</source>
        <translation>Этот расклад не сходился с самого начала. Ваши ходы ни при чём.</translation>
    </message>
    <message>
        <source>The coach’s files are missing or damaged, so it can give no hints or reviews. Installing the game again will mend that.</source>
        <translation>Файлы тренера отсутствуют или повреждены, поэтому подсказки и разборы недоступны. Переустановка игры это исправит.</translation>
    </message>
    <message>
        <source>Move {number}, or a later one, lost the round.</source>
        <translation>Партия проиграна на ходу {number} или позже.</translation>
    </message>
    <message>
        <source>Move {number} lost the round: {move}.</source>
        <translation>Партия проиграна на ходу {number}, когда вы переложили {move}.</translation>
    </message>
    <message>
        <source>Move {number}, a draw, lost the round.</source>
        <translation>Партия проиграна на ходу {number}, при сдаче из колоды.</translation>
    </message>
    <message>
        <source>Bad luck: you could not have known.</source>
        <translation>Не повезло: знать этого вы не могли.</translation>
    </message>
    <message>
        <source>To keep the win, draw.</source>
        <translation>Чтобы сохранить победу, сдайте из колоды.</translation>
    </message>
    <message>
        <source>To keep the win, draw on and then move {move}.</source>
        <translation>Чтобы сохранить победу, сдавайте дальше, а затем переложите {move}.</translation>
    </message>
    <message>
        <source>To keep the win, move {move}.</source>
        <translation>Чтобы сохранить победу, переложите {move}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>треф</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>бубен</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>червей</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>пик</translation>
    </message>
    <message>
        <source>ace of {suit}|the: the ace of {suit}</source>
        <extracomment>The plain name, then labelled forms. A sentence asks for one as {card:the}, or with a capital as {card:The}. Add whichever your language needs, such as &quot;acc&quot;.</extracomment>
        <translation>туз {suit}|nom: туз {suit}|acc: туза {suit}|gen: туза {suit}|ins: тузом {suit}|pre: тузе {suit}</translation>
    </message>
    <message>
        <source>2 of {suit}|the: the 2 of {suit}</source>
        <translation>двойка {suit}|nom: двойка {suit}|acc: двойку {suit}|gen: двойки {suit}|ins: двойкой {suit}|pre: двойке {suit}</translation>
    </message>
    <message>
        <source>3 of {suit}|the: the 3 of {suit}</source>
        <translation>тройка {suit}|nom: тройка {suit}|acc: тройку {suit}|gen: тройки {suit}|ins: тройкой {suit}|pre: тройке {suit}</translation>
    </message>
    <message>
        <source>4 of {suit}|the: the 4 of {suit}</source>
        <translation>четвёрка {suit}|nom: четвёрка {suit}|acc: четвёрку {suit}|gen: четвёрки {suit}|ins: четвёркой {suit}|pre: четвёрке {suit}</translation>
    </message>
    <message>
        <source>5 of {suit}|the: the 5 of {suit}</source>
        <translation>пятёрка {suit}|nom: пятёрка {suit}|acc: пятёрку {suit}|gen: пятёрки {suit}|ins: пятёркой {suit}|pre: пятёрке {suit}</translation>
    </message>
    <message>
        <source>6 of {suit}|the: the 6 of {suit}</source>
        <translation>шестёрка {suit}|nom: шестёрка {suit}|acc: шестёрку {suit}|gen: шестёрки {suit}|ins: шестёркой {suit}|pre: шестёрке {suit}</translation>
    </message>
    <message>
        <source>7 of {suit}|the: the 7 of {suit}</source>
        <translation>семёрка {suit}|nom: семёрка {suit}|acc: семёрку {suit}|gen: семёрки {suit}|ins: семёркой {suit}|pre: семёрке {suit}</translation>
    </message>
    <message>
        <source>8 of {suit}|the: the 8 of {suit}</source>
        <translation>восьмёрка {suit}|nom: восьмёрка {suit}|acc: восьмёрку {suit}|gen: восьмёрки {suit}|ins: восьмёркой {suit}|pre: восьмёрке {suit}</translation>
    </message>
    <message>
        <source>9 of {suit}|the: the 9 of {suit}</source>
        <translation>девятка {suit}|nom: девятка {suit}|acc: девятку {suit}|gen: девятки {suit}|ins: девяткой {suit}|pre: девятке {suit}</translation>
    </message>
    <message>
        <source>10 of {suit}|the: the 10 of {suit}</source>
        <translation>десятка {suit}|nom: десятка {suit}|acc: десятку {suit}|gen: десятки {suit}|ins: десяткой {suit}|pre: десятке {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}|the: the jack of {suit}</source>
        <translation>валет {suit}|nom: валет {suit}|acc: валета {suit}|gen: валета {suit}|ins: валетом {suit}|pre: валете {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}|the: the queen of {suit}</source>
        <translation>дама {suit}|nom: дама {suit}|acc: даму {suit}|gen: дамы {suit}|ins: дамой {suit}|pre: даме {suit}</translation>
    </message>
    <message>
        <source>king of {suit}|the: the king of {suit}</source>
        <translation>король {suit}|nom: король {suit}|acc: короля {suit}|gen: короля {suit}|ins: королём {suit}|pre: короле {suit}</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>none</source>
        <translation>нет</translation>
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
        <translation>Ход без просмотра колоды</translation>
    </message>
    <message>
        <source>Look through the stock before you choose: it comes round again.</source>
        <translation>Просмотрите колоду, прежде чем выбирать: эти карты ещё вернутся.</translation>
    </message>
    <message>
        <source>Building with no plan</source>
        <translation>Ходы без плана</translation>
    </message>
    <message>
        <source>While you have a plan, take only the waste cards that it needs.</source>
        <translation>Пока у вас есть план, берите из сброса только нужные для него карты.</translation>
    </message>
    <message>
        <source>Shifting the stock</source>
        <translation>Сдвиг колоды</translation>
    </message>
    <message>
        <source>Before you take or leave a card, see which will come up after it.</source>
        <translation>Прежде чем взять или оставить карту, посмотрите, какие выйдут после неё.</translation>
    </message>
    <message>
        <source>The wrong card for a place</source>
        <translation>Не та карта на это место</translation>
    </message>
    <message>
        <source>When two cards want one place, give it to the one that frees more.</source>
        <translation>Если на одно место подходят две карты, выберите ту, что освободит больше.</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translation>Не тот король</translation>
    </message>
    <message>
        <source>Keep an empty column for the king that frees the most cards.</source>
        <translation>Берегите пустой столбец для короля, который освободит больше всего карт.</translation>
    </message>
    <message>
        <source>Going home too soon</source>
        <translation>Слишком рано в дом</translation>
    </message>
    <message>
        <source>Send low cards home, but keep higher ones for others to lie on.</source>
        <translation>Младшие карты убирайте в дом, а те, что старше, оставляйте, чтобы класть на них другие.</translation>
    </message>
    <message>
        <source>Missing a move</source>
        <translation>Пропущенный ход</translation>
    </message>
    <message>
        <source>Before you draw, look for a way to turn up a card, even a long one.</source>
        <translation>Прежде чем сдавать, поищите способ открыть карту, пусть даже долгий.</translation>
    </message>
    <message>
        <source>Giving up too soon</source>
        <translation>Ранний отказ от борьбы</translation>
    </message>
    <message>
        <source>Before you give up, try every card, then splitting a run or bringing a card down.</source>
        <translation>Прежде чем сдаться, проверьте каждую карту, а затем попробуйте разделить цепочку или вернуть карту из дома.</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Пройти урок</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>This installs Klondike {version} for you and adds it to the Start menu.</source>
        <translation>«Косынка» {version} будет установлена для вас и добавлена в меню «Пуск».</translation>
    </message>
    <message>
        <source>If you have played before, your games and statistics are kept.</source>
        <translation>Если вы уже играли, ваши партии и статистика сохранятся.</translation>
    </message>
    <message>
        <source>Play Klondike</source>
        <translation>Играть в «Косынку»</translation>
    </message>
    <message>
        <source>Klondike will be removed. Your games and statistics are kept.</source>
        <translation>«Косынка» будет удалена. Ваши партии и статистика сохранятся.</translation>
    </message>
    <message>
        <source>Klondike needs Windows 10, version 1809, or later.</source>
        <translation>Для «Косынки» нужна Windows 10 версии 1809 или новее.</translation>
    </message>
    <message>
        <source>Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11.</source>
        <translation>Для «Косынки» нужна 64-разрядная Windows, а на процессоре Arm — Windows 11.</translation>
    </message>
    <message>
        <source>Klondike is running. Close it, then choose Retry.</source>
        <extracomment>Retry is the button as Windows names it.</extracomment>
        <translation>«Косынка» запущена. Закройте её и нажмите «Повторить».</translation>
    </message>
    <message>
        <source>Klondike is still running.</source>
        <translation>«Косынка» всё ещё запущена.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Build only for a plan</source>
        <translation>Выкладывайте только по плану</translation>
    </message>
    <message>
        <source>You win by turning up the face-down cards. A “waiting” card lies right on one, and a “plan” is up to four moves that get it off. While you have a plan, draw past cards that it doesn’t need: each uses up a place.</source>
        <translation>Чтобы выиграть, нужно открыть закрытые карты. «Ждущая» карта лежит прямо на закрытой, а «план» — это не больше четырёх ходов, которые её оттуда снимают. Пока у вас есть план, пропускайте при сдаче ненужные для него карты: каждая занимает место.</translation>
    </message>
    <message>
        <source>With no plan, make one “spare move” and look again: play a stock card, send a card home to its foundation, or empty a column.</source>
        <translation>Если плана нет, сделайте один «запасной ход» и осмотритесь снова: сыграйте карту из колоды, уберите карту в дом или освободите столбец.</translation>
    </message>
    <message>
        <source>Best is to put a card on a column where it could one day lead down to a waiting card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play the highest.</source>
        <translation>Лучше всего положить карту в столбец так, чтобы от неё когда-нибудь можно было спуститься к ждущей карте, как от чёрной девятки к красной шестёрке. На втором месте — ход в дом. Из равных играйте самую старшую карту.</translation>
    </message>
    <message>
        <source>You draw past cards that fit, so a round takes more passes. In Three passes and Vegas, take what plays in the last pass: it won’t come again.</source>
        <translation>Вы пропускаете подходящие карты, поэтому на партию уходит больше проходов. В играх «Три прохода» и «Вегас» на последнем проходе берите всё, что подходит: эти карты уже не вернутся.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} подходит, но ничего не открывает. Сдавайте дальше: {first} даст место для {last:gen}.</translation>
    </message>
    <message>
        <source>Find a plan</source>
        <translation>Найдите план</translation>
    </message>
    <message>
        <source>Pick a waiting card, one right on top of a face-down card, and work backwards. Can it go home, or onto another column? If not, what does it need, and can you fetch that from the stock or uncover it?</source>
        <translation>Выберите ждущую карту, то есть лежащую прямо на закрытой, и рассуждайте с конца. Может ли она уйти в дом или в другой столбец? Если нет, что ей нужно и можно ли достать это из колоды или освободить?</translation>
    </message>
    <message>
        <source>A plan has up to four card moves, of any kind, counting the last. Draws don’t count, even if the stock must go round. Find the shortest plans for each column, choose one, and play it through.</source>
        <translation>В плане не больше четырёх любых ходов картами, считая последний. Сдача не считается, даже если колоду придётся пройти заново. Найдите самые короткие планы для каждого столбца, выберите один и доведите его до конца.</translation>
    </message>
    <message>
        <source>Then start again, always in this order: low cards home, a plan, and only with no plan a spare move.</source>
        <translation>Затем начните сначала, всегда в таком порядке: младшие карты в дом, план и только без плана — запасной ход.</translation>
    </message>
    <message>
        <source>Planning takes time on the clock.</source>
        <translation>Пока вы планируете, идёт время.</translation>
    </message>
    <message>
        <source>{last:The} has nowhere to go. But {first:the} and then {second:the}, both from the stock, make it a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{last:Acc} некуда положить. Но {first}, а затем {second} — обе карты из колоды — дадут нужное место.</translation>
    </message>
    <message>
        <source>Try two tricks before you stop</source>
        <translation>Два приёма, прежде чем сдаться</translation>
    </message>
    <message>
        <source>Split a run: move part of it to another column, so that the card it lay on can go home.</source>
        <translation>Разделите цепочку: переложите её часть в другой столбец, чтобы карта, на которой она лежала, могла уйти в дом.</translation>
    </message>
    <message>
        <source>Bring a card down: take the top card of a foundation back to a column, to hold a card that is in your way.</source>
        <translation>Верните карту из дома: переложите верхнюю карту дома обратно в столбец, чтобы положить на неё карту, которая вам мешает.</translation>
    </message>
    <message>
        <source>Either trick can be a step in any plan. With no plan and no spare move, use them to find the shortest way, in up to four moves, to play a stock card, get one more card home than you had, or empty a column. Don’t give up while there is one.</source>
        <translation>Оба приёма могут быть шагом любого плана. Если нет ни плана, ни запасного хода, найдите с их помощью кратчайший способ не больше чем за четыре хода сыграть карту из колоды, собрать в доме на одну карту больше, чем было, или освободить столбец. Не сдавайтесь, пока такой способ есть.</translation>
    </message>
    <message>
        <source>Bringing a card down costs 15 points of score.</source>
        <translation>Возврат карты из дома стоит 15 очков.</translation>
    </message>
    <message>
        <source>It looks like the end. But bring {first:the} down from its foundation, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>Кажется, это конец. Но верните {first:acc} из дома, и появится место для {last:gen}.</translation>
    </message>
    <message>
        <source>Choose between plans</source>
        <translation>Выбирайте между планами</translation>
    </message>
    <message>
        <source>Twins are the two cards of one rank and colour, such as the black 7s. They want the same places. So it is a risk to move a card onto a column while you haven’t seen its twin, which may turn up and find its place gone.</source>
        <translation>Близнецы — две карты одного достоинства и цвета, например чёрные семёрки. Им нужны одни и те же места. Поэтому класть карту в столбец, пока вы не видели её близнеца, — риск: он может открыться, а его место уже занято.</translation>
    </message>
    <message>
        <source>Count each plan’s risks, leaving out its last move, and choose the plan with the fewest. Of equals, dig in the column with the most face-down cards. Only after that, prefer the shorter plan.</source>
        <translation>Сосчитайте риски каждого плана, кроме его последнего хода, и выберите план, где их меньше всего. Из равных выберите тот, что разбирает столбец с наибольшим числом закрытых карт. И лишь после этого предпочитайте более короткий план.</translation>
    </message>
    <message>
        <source>When either twin would do, build the one whose foundation is lower. The other may go home sooner.</source>
        <translation>Если годятся оба близнеца, выкладывайте того, чей дом ниже. Другой, возможно, раньше уйдёт в дом.</translation>
    </message>
    <message>
        <source>The best plan is often not the quickest, so this adds moves.</source>
        <translation>Лучший план часто не самый быстрый, так что ходов становится больше.</translation>
    </message>
    <message>
        <source>{tempting:The} and {last:the} want the same place. Give it to {last:the}, which covers more face-down cards.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} и {last} претендуют на одно место. Выберите {last:acc}: под этой картой больше закрытых.</translation>
    </message>
    <message>
        <source>Count in threes</source>
        <translation>Считайте тройками</translation>
    </message>
    <message>
        <source>In draw 3, only every third card comes up, and the last. Taking one shifts all those after it, so a plan may take a card just to bring up another.</source>
        <translation>При сдаче по 3 выходит только каждая третья карта и последняя. Если взять одну, все следующие сдвинутся, поэтому в плане можно взять карту лишь ради того, чтобы вышла другая.</translation>
    </message>
    <message>
        <source>Before a spare move, picture the next pass from its start. How many of the cards that come up could go home or onto a column? Make the move that leaves the most. Of equals, take the stock card nearest the end. This comes before all other advice on spare moves.</source>
        <translation>Перед запасным ходом представьте следующий проход с самого начала. Сколько из вышедших карт можно будет убрать в дом или положить в столбец? Сделайте ход, после которого их больше всего. Из равных берите карту, ближайшую к концу колоды. Этот совет важнее всех остальных советов о запасных ходах.</translation>
    </message>
    <message>
        <source>The same count decides between plans of equal risk, depth and length.</source>
        <translation>Тот же подсчёт решает выбор между планами, равными по риску, глубине и длине.</translation>
    </message>
    <message>
        <source>Counting takes time, though the stock strip helps. From the third time that you turn the waste over, each costs 20 points of score.</source>
        <translation>Подсчёт требует времени, хотя лента колоды помогает. Начиная с третьего раза каждый переворот сброса стоит 20 очков.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but take {first:the} instead. That shifts the stock so that {second:the} comes up, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} подходит, но лучше возьмите {first:acc}. Колода сдвинется, выйдет {second}, и появится место для {last:gen}.</translation>
    </message>
    <message>
        <source>Don’t rush to make or fill a space</source>
        <translation>Не спешите с пустым столбцом</translation>
    </message>
    <message>
        <source>Only a king can fill an empty column. Emptying one early gains nothing, and leaves you one place fewer to build on. Filling it early may shut out the king that you need.</source>
        <translation>Занять пустой столбец может только король. Освободив столбец рано, вы ничего не выиграете, а мест для карт станет на одно меньше. Заняв его рано, можно оставить без места нужного короля.</translation>
    </message>
    <message>
        <source>So while you have a plan, make or fill a space only as one of its steps. The plan then picks your king: a red king takes a black queen, then a red jack.</source>
        <translation>Поэтому, пока у вас есть план, освобождайте или занимайте столбец, только если это один из его шагов. Тогда план сам выберет короля: на красного короля ложится чёрная дама, а затем красный валет.</translation>
    </message>
    <message>
        <source>With no plan, either can be your spare move. But a king is the last choice there, unless it could one day lead down to a waiting card.</source>
        <translation>Без плана и то и другое может быть запасным ходом. Но король тут идёт в последнюю очередь — кроме случая, когда от него со временем можно спуститься к ждущей карте.</translation>
    </message>
    <message>
        <source>Nothing but patience: a column may stand empty for a while.</source>
        <translation>Только терпения: столбец может какое-то время пустовать.</translation>
    </message>
    <message>
        <source>{tempting:The} could have the only space. Keep it for {first:the}, which gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Nom} может занять единственный пустой столбец. Сберегите его для {first:gen}: так появится место для {last:gen}.</translation>
    </message>
    <message>
        <source>Send only low cards home at once</source>
        <translation>Сразу в дом — только младшие карты</translation>
    </message>
    <message>
        <source>A card is low if it is at most two ranks above your lowest foundation. Aces and twos always are. Once all four aces are home, threes are low too.</source>
        <translation>Карта считается младшей, если она не больше чем на два достоинства выше вашего самого низкого дома. Тузы и двойки младшие всегда. Когда все четыре туза в доме, младшими становятся и тройки.</translation>
    </message>
    <message>
        <source>Send low cards home from the columns before you look for a plan. In draw 1, fetch them from the stock too. In draw 3, leave those for a plan or a spare move: each is a way to shift the stock.</source>
        <translation>Прежде чем искать план, уберите в дом младшие карты из столбцов. При сдаче по 1 доставайте их и из колоды. При сдаче по 3 оставляйте их в колоде для плана или запасного хода: каждая позволяет сдвинуть колоду.</translation>
    </message>
    <message>
        <source>Higher cards stay, since a black 5 may be the only place for a red 4. Send one home only in a plan, or as a spare move.</source>
        <translation>Карты постарше остаются: чёрная пятёрка может быть единственным местом для красной четвёрки. Убирайте их в дом только по плану или запасным ходом.</translation>
    </message>
    <message>
        <source>Your score rises later. In Vegas, send home all that you can before you end a round.</source>
        <translation>Очки растут позже. В Вегасе перед завершением партии уберите в дом всё, что можно.</translation>
    </message>
    <message>
        <source>{tempting:The} could go home, but it is the only place for {last:the}.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Acc} можно убрать в дом, но это единственное место для {last:gen}.</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Сначала посмотрите, потом ходите</translation>
    </message>
    <message>
        <source>Before your first move, draw through the whole stock and play nothing, not even an ace. When you turn the waste over, the cards come back in the same order.</source>
        <translation>Перед первым ходом пройдите всю колоду и ничего не играйте, даже туза. Когда вы перевернёте сброс, карты пойдут в том же порядке.</translation>
    </message>
    <message>
        <source>Now you know what the stock holds, and so which cards are still face down. Your plans can use any card that will come up, and you can choose the best plan instead of the first. The stock strip remembers the cards for you.</source>
        <translation>Теперь вы знаете, что в колоде, а значит, и какие карты ещё закрыты. В планах можно использовать любую карту, которая выйдет, и выбирать лучший план, а не первый попавшийся. Лента колоды помнит карты за вас.</translation>
    </message>
    <message>
        <source>A look adds moves. In draw 1 it takes up to 100 points of score, though none at the start. In Three passes and Vegas it spends a pass, so never look in the last.</source>
        <translation>Просмотр добавляет ходов. При сдаче по 1 он отнимает до 100 очков, хотя в самом начале — ни одного. В играх «Три прохода» и «Вегас» на него уходит проход, так что никогда не тратьте на просмотр последний.</translation>
    </message>
    <message>
        <source>{tempting:The} could move at once. But a look finds {first:the}, which gets {last:the} off the deepest column, so that plan goes first.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:Acc} можно переложить сразу. Но при просмотре найдётся {first}, а это позволит снять {last:acc} с самого глубокого столбца, поэтому такой план идёт первым.</translation>
    </message>
</context>
<context>
    <name>links</name>
    <message>
        <source>Enter a deal number, a link or a table.</source>
        <translation>Введите номер расклада, ссылку или стол.</translation>
    </message>
    <message>
        <source>That is too long for a link or a table: the limit is 64 KiB.</source>
        <translation>Слишком длинно для ссылки или стола: предел — 64 КиБ.</translation>
    </message>
    <message>
        <source>There is no deal number or link in “{0}”.</source>
        <translation>В «{0}» нет ни номера расклада, ни ссылки.</translation>
    </message>
    <message>
        <source>A link looks like klondike://deal/617?draw=3.</source>
        <translation>Ссылка выглядит так: klondike://deal/617?draw=3.</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>«{0}» — не число.</translation>
    </message>
    <message>
        <source>{0} is not a whole number.</source>
        <translation>{0} — не целое число.</translation>
    </message>
    <message>
        <source>Deals run from 1 to 1,000,000, so there is no {0}.</source>
        <translation>Расклады нумеруются от 1 до 1&#xa0;000&#xa0;000, номера {0} нет.</translation>
    </message>
    <message>
        <source>There are two numbers here, {0} and {1}. Enter one.</source>
        <translation>Здесь два числа: {0} и {1}. Введите одно.</translation>
    </message>
    <message>
        <source>There are two different links here. Enter one.</source>
        <translation>Здесь две разные ссылки. Введите одну.</translation>
    </message>
    <message>
        <source>Draw is 1 or 3, not “{0}”.</source>
        <translation>Сдавать можно по 1 или по 3, но не «{0}».</translation>
    </message>
    <message>
        <source>This names both draw 1 and draw 3. Enter one.</source>
        <translation>Здесь указана сдача и по 1, и по 3. Оставьте одну.</translation>
    </message>
    <message>
        <source>The variant is classic, three-pass or vegas, not “{0}”.</source>
        <translation>Вариант может быть classic, three-pass или vegas, но не «{0}».</translation>
    </message>
    <message>
        <source>This names two variants, “{0}” and “{1}”. Enter one.</source>
        <translation>Здесь два варианта: «{0}» и «{1}». Оставьте один.</translation>
    </message>
    <message>
        <source>“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”.</source>
        <translation>Непонятно, что значит «{0}». Игру укажите как «Vegas, draw 3», а проход для стола — как «pass 2».</translation>
    </message>
    <message>
        <source>“{0}” does not go with this link. Enter one of them.</source>
        <translation>«{0}» не сочетается с этой ссылкой. Введите что-то одно.</translation>
    </message>
    <message>
        <source>That link has more than 10,000 moves.</source>
        <translation>В этой ссылке больше 10&#xa0;000 ходов.</translation>
    </message>
    <message>
        <source>Move {0} is cut off. Copy the whole link again.</source>
        <translation>Ход {0} обрезан. Скопируйте ссылку целиком ещё раз.</translation>
    </message>
    <message>
        <source>Move {0}, “{1}”, is not a move.</source>
        <translation>Ход {0}, «{1}», не похож на ход.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal in that deal.</source>
        <translation>Ход {0}, {1}, в этом раскладе невозможен.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal on that table.</source>
        <translation>Ход {0}, {1}, на этом столе невозможен.</translation>
    </message>
    <message>
        <source>“{0}” is not a card. Cards look like 7D, 10H or QS.</source>
        <translation>«{0}» — не карта. Карты записываются так: 7D, 10H или QS.</translation>
    </message>
    <message>
        <source>Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4.</source>
        <translation>Карта {0}, «{1}», записана неверно: достоинства идут от 01 до 13, масти — от 1 до 4.</translation>
    </message>
    <message>
        <source>{0} is there twice.</source>
        <translation>{0} встречается дважды.</translation>
    </message>
    <message>
        <source>{0} is there twice, and {1} is missing.</source>
        <translation>{0} встречается дважды, а {1} не хватает.</translation>
    </message>
    <message>
        <source>{0} is there twice: it is also home, under {1}.</source>
        <translation>{0} встречается дважды: эта карта есть и в доме, под {1}.</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>Не хватает {0}.</translation>
    </message>
    <message>
        <source>These cards are missing: {0}.</source>
        <translation>Не хватает карт: {0}.</translation>
    </message>
    <message>
        <source>A table has 52 cards, and this one has {0}.</source>
        <translation>На столе должно быть 52 карты, а здесь их {0}.</translation>
    </message>
    <message>
        <source>A table has seven columns, and this one has {0}.</source>
        <translation>На столе должно быть семь столбцов, а здесь их {0}.</translation>
    </message>
    <message>
        <source>There is no line for column {0}.</source>
        <translation>Нет строки для столбца {0}.</translation>
    </message>
    <message>
        <source>Columns run from 1 to 7, so there is no {0}.</source>
        <translation>Столбцы нумеруются от 1 до 7, номера {0} нет.</translation>
    </message>
    <message>
        <source>“{0}” is there twice. Enter one table.</source>
        <translation>«{0}» встречается дважды. Введите один стол.</translation>
    </message>
    <message>
        <source>“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”.</source>
        <translation>«{0}» не относится ни к одной стопке. Запишите стол по строкам, например «1: 7D» и «2: ?? AH».</translation>
    </message>
    <message>
        <source>Column {0} is not a run: {1} can’t lie on {2}, unless that is face down.</source>
        <translation>В столбце {0} нарушена цепочка: {1} может лежать на {2}, только если та карта закрыта.</translation>
    </message>
    <message>
        <source>Column {0} must end in a face-up card.</source>
        <translation>Столбец {0} должен заканчиваться открытой картой.</translation>
    </message>
    <message>
        <source>Column {0} has an unknown card face up. Name it.</source>
        <translation>В столбце {0} открыта неизвестная карта. Укажите её.</translation>
    </message>
    <message>
        <source>Column {0} has a face-down card on a face-up one.</source>
        <translation>В столбце {0} закрытая карта лежит на открытой.</translation>
    </message>
    <message>
        <source>Column {0} has more face-down cards than a deal leaves there.</source>
        <translation>В столбце {0} больше закрытых карт, чем бывает в раскладе.</translation>
    </message>
    <message>
        <source>The stock and waste hold 24 cards at most, and this table leaves them {0}.</source>
        <translation>В колоде и сбросе не больше 24 карт, а на этом столе их остаётся {0}.</translation>
    </message>
    <message>
        <source>A card that is home can’t be unknown. Name it.</source>
        <translation>Карта в доме не может быть неизвестной. Укажите её.</translation>
    </message>
    <message>
        <source>Home names both {0} and {1}. Give each suit’s top card.</source>
        <translation>В «home» указаны и {0}, и {1}. Назовите верхнюю карту каждой масти.</translation>
    </message>
    <message>
        <source>This game has no pass “{0}”.</source>
        <translation>В этой игре нет прохода «{0}».</translation>
    </message>
    <message>
        <source>This names both pass {0} and pass {1}. Enter one.</source>
        <translation>Здесь указаны и проход {0}, и проход {1}. Оставьте один.</translation>
    </message>
    <message>
        <source>This JSON is broken or cut off at “{0}”.</source>
        <translation>Этот JSON испорчен или обрезан на «{0}».</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply or too large for a table.</source>
        <translation>Этот JSON слишком глубоко вложен или слишком велик для стола.</translation>
    </message>
    <message>
        <source>This JSON has no “tableau piles”.</source>
        <translation>В этом JSON нет «tableau piles».</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>Column {0}</source>
        <translation>Столбец {0}</translation>
    </message>
    <message>
        <source>Foundation of {0}</source>
        <extracomment>{0} is a suit, the same word as in a card&apos;s name.</extracomment>
        <translation>Дом {0}</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>spent</source>
        <comment>Of a stock with no pass left</comment>
        <translation>исчерпана</translation>
    </message>
    <message>
        <source>turns the waste over</source>
        <translation>переворачивает сброс</translation>
    </message>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>под %n картой</numerusform>
            <numerusform>под %n картами</numerusform>
            <numerusform>под %n картами</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>%n закрытая</numerusform>
            <numerusform>%n закрытые</numerusform>
            <numerusform>%n закрытых</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>pass {number} of {passes}</source>
        <translation>проход {number} из {passes}</translation>
    </message>
    <message>
        <source>up to {card}</source>
        <extracomment>After a column&apos;s top card: the card at the base of its run.</extracomment>
        <translation>до {card:gen}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <extracomment>After the waste&apos;s top card: the one or two that show beneath it.</extracomment>
        <translation>ниже {cards}</translation>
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
            <numerusform>%n ход|gen: %n хода</numerusform>
            <numerusform>%n хода|gen: %n ходов</numerusform>
            <numerusform>%n ходов|gen: %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Ваш стол</translation>
    </message>
    <message>
        <source>Deal {0}</source>
        <comment>A noun, and its number</comment>
        <translation>Расклад {0}</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <comment>Cards turned at a time: 1 or 3</comment>
        <translation>По {0}</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>Три прохода</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Вегас</translation>
    </message>
    <message>
        <source>{variant}, draw {draw}</source>
        <translation>{variant}, по {draw}</translation>
    </message>
    <message>
        <source>Clean</source>
        <comment>A round played with no help</comment>
        <translation>Без помощи</translation>
    </message>
    <message>
        <source>With help</source>
        <comment>A round in which the coach gave advice</comment>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Coach played</source>
        <comment>A round in which the coach played</comment>
        <translation>Играл тренер</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>A kind of deal: any at random</comment>
        <translation>Любые</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Решаемые</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкие</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средние</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудные</translation>
    </message>
</context>
<context>
    <name>outcomes</name>
    <message>
        <source>Money</source>
        <translation>Деньги</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Банк</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>Ваше лучшее время!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <translation>Ваш рекорд по ходам!</translation>
    </message>
    <message>
        <source>Your high score!</source>
        <translation>Ваш лучший счёт!</translation>
    </message>
    <message>
        <source>Practice rounds stay out of the statistics.</source>
        <translation>Тренировки не входят в статистику.</translation>
    </message>
    <message>
        <source>A clean win.</source>
        <translation>Победа без помощи.</translation>
    </message>
    <message>
        <source>With help: it counts as a win, but sets no record.</source>
        <translation>С помощью: победа засчитана, но рекорда не даёт.</translation>
    </message>
    <message>
        <source>Coach played: it counts as a win, but not for records or the daily streak.</source>
        <translation>Играл тренер: победа засчитана, но не идёт в рекорды и серию дней.</translation>
    </message>
    <message>
        <source>The coach played a move in this round. A win counts, but not for records or the daily streak.</source>
        <translation>В этой партии тренер сделал ход. Победа засчитывается, но не идёт в рекорды и серию дней.</translation>
    </message>
    <message>
        <source>You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets no record.</source>
        <translation>В этом раскладе вы брали подсказку, подглядывали, смотрели разбор или играли с наставником. Победа засчитывается, но рекорда не даёт.</translation>
    </message>
    <message>
        <source>The tutor stops you before a costly move, and says why.</source>
        <translation>Наставник останавливает вас перед слабым ходом и объясняет почему.</translation>
    </message>
    <message>
        <source>A win counts, but sets no record.</source>
        <translation>Победа засчитывается, но рекорда не даёт.</translation>
    </message>
    <message>
        <source>The daily deal for {day} is yours.</source>
        <translation>Расклад дня за {day} сошёлся.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Серия: %n день.</numerusform>
            <numerusform>Серия: %n дня.</numerusform>
            <numerusform>Серия: %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the challenge of {moves} in {time}!</source>
        <translation>Вы побили результат соперника: {moves} за {time}!</translation>
    </message>
    <message>
        <source>You beat the challenge’s {moves}, but not its {time}.</source>
        <translation>Вы обошли соперника по ходам ({moves}), но не по времени ({time}).</translation>
    </message>
    <message>
        <source>You beat the challenge’s {time}, but not its {moves}.</source>
        <translation>Вы обошли соперника по времени ({time}), но не по ходам ({moves}).</translation>
    </message>
    <message>
        <source>You tied the challenge of {moves} in {time}.</source>
        <translation>Вы повторили результат соперника: {moves} за {time}.</translation>
    </message>
    <message>
        <source>The challenge of {moves} in {time} stands.</source>
        <translation>Результат соперника устоял: {moves} за {time}.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}, with help.</source>
        <translation>Друг выиграл этот расклад за {moves} и {time}, но не без помощи.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}.</source>
        <translation>Друг выиграл этот расклад за {moves} и {time}.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Сможете лучше?</translation>
    </message>
    <message>
        <source>To beat: {moves} in {time}</source>
        <translation>Цель: {moves} за {time}</translation>
    </message>
</context>
<context>
    <name>packages</name>
    <message>
        <source>Klondike</source>
        <extracomment>The game&apos;s name in the system&apos;s menu of programs.</extracomment>
        <translation>Косынка</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <extracomment>What kind of program it is, in that menu.</extracomment>
        <translation>Пасьянс</translation>
    </message>
    <message>
        <source>Solitaire that knows if you can still win</source>
        <extracomment>With no full stop.</extracomment>
        <translation>Пасьянс, который знает, можно ли ещё выиграть</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <extracomment>Words that find the game in that menu, each ended by a plain semicolon. Use any number.</extracomment>
        <translation>пасьянс;косынка;клондайк;карты;klondike;solitaire;</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The file could not be opened: {reason}</source>
        <translation>Не удалось открыть файл: {reason}</translation>
    </message>
    <message>
        <source>The picture could not be saved: {reason}</source>
        <translation>Не удалось сохранить картинку: {reason}</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>Это не картинка в формате JPEG, PNG, WebP, GIF или BMP.</translation>
    </message>
    <message>
        <source>The file is too large: the most is {limit} MB.</source>
        <translation>Файл слишком велик: предел — {limit} МБ.</translation>
    </message>
    <message>
        <source>The picture is too large, at {width} by {height}. The most is {limit} megapixels.</source>
        <translation>Картинка слишком велика: {width} × {height}. Предел — {limit} Мп.</translation>
    </message>
    <message>
        <source>WebP can’t be read on this system. Save it as a JPEG or PNG.</source>
        <translation>В этой системе формат WebP не читается. Сохраните картинку как JPEG или PNG.</translation>
    </message>
    <message>
        <source>The picture is damaged, or only part of it is there.</source>
        <translation>Картинка повреждена или загружена не полностью.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Дома</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>По 1</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <translation>По 3</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Картинки ({patterns})</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Выбор картинки</translation>
    </message>
    <message>
        <source>Where should this picture go?</source>
        <translation>Куда поместить эту картинку?</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Рубашка</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>{name} can’t be used</source>
        <translation>Файл {name} не подходит</translation>
    </message>
    <message>
        <source>The picture can’t be used</source>
        <translation>Картинка не подходит</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Своя картинка</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{card:the} to its foundation</source>
        <translation>{card:acc} в дом</translation>
    </message>
    <message>
        <source>{card:the} onto {under:the} in column {column}</source>
        <translation>{card:acc} на {under:acc} в столбце {column}</translation>
    </message>
    <message>
        <source>{card:the} to empty column {column}</source>
        <translation>{card:acc} в пустой столбец {column}</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Сброс перевёрнут.</translation>
    </message>
    <message>
        <source>Turned the waste over, for pass {number} of {passes}.</source>
        <translation>Сброс перевёрнут: проход {number} из {passes}.</translation>
    </message>
    <message>
        <source>Moved {move}, turning up {card:the}.</source>
        <translation>Вы переложили {move} и открыли {card:acc}.</translation>
    </message>
    <message>
        <source>Moved {move}, uncovering {card:the}.</source>
        <translation>Вы переложили {move} и освободили {card:acc}.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Вы переложили {move}.</translation>
    </message>
    <message>
        <source>Drew {0:the}.</source>
        <translation>Из колоды вышла карта: {0}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the}.</source>
        <translation>Из колоды вышла карта: {0}, под ней {1}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the} and {2:the}.</source>
        <translation>Из колоды вышла карта: {0}, под ней {1} и {2}.</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>Пасьянс собран: ещё %n ход.</numerusform>
            <numerusform>Пасьянс собран: ещё %n хода.</numerusform>
            <numerusform>Пасьянс собран: ещё %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>%n безопасная карта ушла в дом.</numerusform>
            <numerusform>%n безопасные карты ушли в дом.</numerusform>
            <numerusform>%n безопасных карт ушло в дом.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>За переворот сброса снято %n очко.</numerusform>
            <numerusform>За переворот сброса снято %n очка.</numerusform>
            <numerusform>За переворот сброса снято %n очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>За возврат карты из дома снято %n очко.</numerusform>
            <numerusform>За возврат карты из дома снято %n очка.</numerusform>
            <numerusform>За возврат карты из дома снято %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Took back Finish.</source>
        <translation>Сбор карт отменён.</translation>
    </message>
    <message>
        <source>Took back a draw.</source>
        <translation>Сдача из колоды отменена.</translation>
    </message>
    <message>
        <source>Took back a move: {move}.</source>
        <translation>Отменён ход, которым вы переложили {move}.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Карта не взята.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>Вы взяли {card:acc} и ещё %n карту сверху.</numerusform>
            <numerusform>Вы взяли {card:acc} и ещё %n карты сверху.</numerusform>
            <numerusform>Вы взяли {card:acc} и ещё %n карт сверху.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card:the}.</source>
        <translation>Вы взяли {card:acc}.</translation>
    </message>
    <message>
        <source>{card:The} has no move.</source>
        <translation>{card:Acc} некуда положить.</translation>
    </message>
    <message>
        <source>{card:The} has no other move.</source>
        <translation>{card:Acc} больше некуда положить.</translation>
    </message>
    <message>
        <source>Only a king can go in an empty column.</source>
        <translation>В пустой столбец можно положить только короля.</translation>
    </message>
    <message>
        <source>{card:The} can’t go to its foundation yet.</source>
        <translation>{card:Acc} пока нельзя убрать в дом.</translation>
    </message>
    <message>
        <source>There are no cards left to draw.</source>
        <translation>В колоде не осталось карт.</translation>
    </message>
    <message>
        <source>No card is safe to send home.</source>
        <translation>Нет карт, которые можно безопасно убрать в дом.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Повторять нечего.</translation>
    </message>
    <message>
        <source>Finish needs every card face up and within reach.</source>
        <translation>Для сбора все карты должны быть открыты и доступны.</translation>
    </message>
    <message>
        <source>This round is won.</source>
        <translation>Эта партия выиграна.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Это был последний проход колоды.</translation>
    </message>
    <message>
        <source>{card:The} is on its foundation already.</source>
        <translation>{card:Nom} уже в доме.</translation>
    </message>
    <message>
        <source>Cards can’t be put on the stock or the waste.</source>
        <translation>В колоду и в сброс класть карты нельзя.</translation>
    </message>
    <message>
        <source>{card:The} can’t go on {under:the}.</source>
        <translation>{card:Acc} нельзя положить на {under:acc}.</translation>
    </message>
    <message>
        <source>{card:The} could go, but that would shift the stock’s threes.</source>
        <translation>{card:Acc} можно убрать в дом, но тогда в колоде сдвинутся группы по три карты.</translation>
    </message>
    <message>
        <source>{card:The} could go, but {other:the} may need to lie on it.</source>
        <translation>{card:Acc} можно убрать в дом, но на эту карту ещё может понадобиться положить {other:acc}.</translation>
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
        <translation>Дома: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translation>Дома пусты.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n карта в доме</numerusform>
            <numerusform>%n карты в доме</numerusform>
            <numerusform>%n карт в доме</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message>
        <source>With help: the tutor will stop you before a costly move.</source>
        <translation>С помощью: наставник остановит вас перед слабым ходом.</translation>
    </message>
    <message>
        <source>Deal {number} had only Finish to go, and counts as a win.</source>
        <translation>Расклад {number} оставалось только собрать, он засчитан как победа.</translation>
    </message>
    <message>
        <source>Your practice is waiting.</source>
        <translation>Ваша тренировка отложена.</translation>
    </message>
    <message>
        <source>Your round of deal {number} is waiting.</source>
        <translation>Расклад {number} отложен.</translation>
    </message>
    <message>
        <source>{deal}: {game}.</source>
        <translation>{deal}: {game}.</translation>
    </message>
    <message>
        <source>{deal}, as you left it.</source>
        <translation>{deal}: продолжаем с того же места.</translation>
    </message>
    <message>
        <source>{deal}, from the start.</source>
        <translation>{deal}: с начала.</translation>
    </message>
    <message>
        <source>{deal} is back, as you left it.</source>
        <translation>{deal} снова на столе, в прежнем виде.</translation>
    </message>
    <message>
        <source>This is practice, outside your statistics.</source>
        <translation>Тренировка, вне статистики.</translation>
    </message>
    <message>
        <source>This is practice. The unknown cards were filled in at random.</source>
        <translation>Это тренировка. Неизвестные карты выбраны случайно.</translation>
    </message>
    <message>
        <source>This is a practice copy.</source>
        <translation>Это тренировочная копия.</translation>
    </message>
    <message>
        <source>The daily deal for {day}: {game}.</source>
        <translation>Расклад дня за {day}: {game}.</translation>
    </message>
    <message>
        <source>Practice, deal {number}</source>
        <translation>Тренировка, расклад {number}</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>Тренировочный стол</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Расклад дня, {day}</translation>
    </message>
    <message>
        <source>no moves left</source>
        <translation>тупик</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>Of a round that can be brought back</comment>
        <translation>заменена</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>только что</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n минуту назад</numerusform>
            <numerusform>%n минуты назад</numerusform>
            <numerusform>%n минут назад</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n час назад</numerusform>
            <numerusform>%n часа назад</numerusform>
            <numerusform>%n часов назад</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n день назад</numerusform>
            <numerusform>%n дня назад</numerusform>
            <numerusform>%n дней назад</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. {mark}. Can you beat that?</source>
        <extracomment>{mark} is “Clean”, “With help” or “Coach played”, standing alone.</extracomment>
        <translation>У меня сошёлся расклад {number} в пасьянсе «Косынка» ({game}) за {moves} и {time}. {mark}. Сможешь лучше?</translation>
    </message>
    <message>
        <source>{moves} (par {par})</source>
        <translation>{moves} (норма {par})</translation>
    </message>
    <message>
        <source>Klondike daily, {day}</source>
        <translation>«Косынка», расклад дня, {day}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Серия: %n день</numerusform>
            <numerusform>Серия: %n дня</numerusform>
            <numerusform>Серия: %n дней</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Spent</source>
        <comment>No pass is left. Keep it short.</comment>
        <translation>Конец</translation>
    </message>
    <message>
        <source>{number} of {passes}</source>
        <comment>A pass. Keep it short.</comment>
        <translation>{number} из {passes}</translation>
    </message>
</context>
<context>
    <name>upgrading</name>
    <message>
        <source>Upgrading your saved games. This happens only once.</source>
        <translation>Сохранения обновляются. Это нужно сделать только один раз.</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Keep drawing until {card:the} comes up.</source>
        <translation>Сдавайте, пока не выйдет {card}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}.</source>
        <extracomment>{card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.</extracomment>
        <translation>{card:Nom} даст место для {other:gen}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}, which turns up a card in column {column}.</source>
        <translation>{card:Nom} даст место для {other:gen}, и тогда откроется карта в столбце {column}.</translation>
    </message>
    <message>
        <source>Bringing {card:the} back down makes a place for {other:the}.</source>
        <translation>Если вернуть {card:acc} из дома, появится место для {other:gen}.</translation>
    </message>
    <message>
        <source>Moving {card:the} clears a place for {other:the}.</source>
        <translation>Если переложить {card:acc}, освободится место для {other:gen}.</translation>
    </message>
    <message>
        <source>Moving {card:the} frees {other:the} to go home.</source>
        <translation>Если переложить {card:acc}, {other} освободится и сможет уйти в дом.</translation>
    </message>
    <message>
        <source>Moving {card:the} empties a column for {other:the}.</source>
        <translation>Если переложить {card:acc}, освободится столбец для {other:gen}.</translation>
    </message>
    <message>
        <source>Sending {card:the} home lets {other:the} follow.</source>
        <translation>Если убрать {card:acc} в дом, следом сможет уйти {other}.</translation>
    </message>
    <message>
        <source>Taking {card:the} uncovers {other:the}, which drawing alone would not reach.</source>
        <translation>Если взять {card:acc}, освободится {other}, а одной сдачей до этой карты не добраться.</translation>
    </message>
    <message>
        <source>Taking {card:the} shifts the stock, so that {other:the} comes up.</source>
        <translation>Если взять {card:acc}, колода сдвинется, и выйдет {other}.</translation>
    </message>
    <message>
        <source>That leads to turning up the card under {other:the}.</source>
        <extracomment>The card under it is the face-down one that it covers.</extracomment>
        <translation>Это ведёт к тому, что откроется карта под {other:ins}.</translation>
    </message>
    <message>
        <source>Playing {card:the} leads to turning up the card under {other:the}.</source>
        <translation>Ход {card:ins} ведёт к тому, что откроется карта под {other:ins}.</translation>
    </message>
    <message>
        <source>The better plan plays {card:the}, and turns up the card under {other:the}.</source>
        <translation>План получше — сыграть {card:acc} и открыть карту под {other:ins}.</translation>
    </message>
    <message>
        <source>The card under {other:the} can be turned up afterwards.</source>
        <translation>Карту под {other:ins} можно открыть потом.</translation>
    </message>
    <message>
        <source>From there the round can be won.</source>
        <translation>Оттуда партию можно выиграть.</translation>
    </message>
    <message>
        <source>This leads to a card that is still in the stock.</source>
        <translation>Это путь к карте, которая ещё в колоде.</translation>
    </message>
    <message>
        <source>No card ever needs to lie on an ace or a 2, so {card:the} can go home.</source>
        <translation>На туза или двойку никогда не нужно класть карту, поэтому {card:acc} можно убрать в дом.</translation>
    </message>
    <message>
        <source>Both cards that could lie on {card:the} are home, so it is safe there too.</source>
        <translation>Обе карты, которые могли бы лечь на {card:acc}, уже в доме, так что и эту можно смело убрать.</translation>
    </message>
    <message>
        <source>No card needs {card:the} for a place any more, so it can go home.</source>
        <extracomment>That is, no card needs to be built on it.</extracomment>
        <translation>{card:Acc} можно убрать в дом: класть на эту карту больше ничего не нужно.</translation>
    </message>
    <message>
        <source>Dig the deeper column first: more cards lie under {card:the} than under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Начните с более глубокого столбца: под {card:ins} больше карт, чем под {other:ins}.</translation>
    </message>
    <message>
        <source>No other card needs the place on {other:the}, so it is free to use.</source>
        <translation>Место на {other:pre} не нужно никакой другой карте, так что его можно занять.</translation>
    </message>
    <message>
        <source>There is an empty column for every king that needs one, so use one.</source>
        <translation>Пустых столбцов хватит всем королям, которым они нужны, так что займите один.</translation>
    </message>
    <message>
        <source>Turning up a card is worth more than keeping the place on {other:the}.</source>
        <translation>Открыть карту важнее, чем сохранить место на {other:pre}.</translation>
    </message>
    <message>
        <source>An empty column is well spent on a king that turns up a card.</source>
        <translation>Пустой столбец не жалко отдать королю, ход которого открывает карту.</translation>
    </message>
    <message>
        <source>Going home turns up a card without using a place in the columns.</source>
        <translation>Ход в дом открывает карту, не занимая места в столбцах.</translation>
    </message>
    <message>
        <source>This is the last pass, so take {card:the} before a draw buries it.</source>
        <translation>Это последний проход, поэтому возьмите {card:acc}, пока эту карту не накрыла следующая.</translation>
    </message>
    <message>
        <source>Passes are limited, so take {card:the} while it is on top.</source>
        <translation>Число проходов ограничено, поэтому возьмите {card:acc}, пока эта карта сверху.</translation>
    </message>
    <message>
        <source>Each card that goes home pays, even if the round is lost.</source>
        <translation>Каждая карта в доме приносит деньги, даже если партия проиграна.</translation>
    </message>
    <message>
        <source>See what the stock holds first: it will come round again.</source>
        <translation>Сначала посмотрите, что в колоде: эти карты ещё вернутся.</translation>
    </message>
    <message>
        <source>The stock still holds cards that have not been seen.</source>
        <translation>В колоде ещё есть карты, которых вы не видели.</translation>
    </message>
    <message>
        <source>Watch for a way to move {card:the}: no column has more cards face down.</source>
        <translation>Ищите возможность переложить {card:acc}: ни в одном столбце нет большего числа закрытых карт.</translation>
    </message>
    <message>
        <source>{card:The} would take the only place for {other:the}.</source>
        <translation>Ход {card:ins} занял бы единственное место для {other:gen}.</translation>
    </message>
    <message>
        <source>{card:The} would use up the place on {other:the}, which a hidden card may need.</source>
        <translation>Ход {card:ins} занял бы место на {other:pre}, которое может понадобиться закрытой карте.</translation>
    </message>
    <message>
        <source>Moving {card:the} would dig a shallower column than the one under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Ход {card:ins} разбирал бы менее глубокий столбец, чем тот, что под {other:ins}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which {other:the} needs.</source>
        <translation>Ход {card:ins} занял бы единственный пустой столбец, а он нужен для {other:gen}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, but {other:the} needs the other colour.</source>
        <extracomment>{card} is a king, and {other} a queen that needs a king of the other colour.</extracomment>
        <translation>Ход {card:ins} занял бы единственный пустой столбец, а для {other:gen} нужен другой цвет.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which another king may need more.</source>
        <translation>Ход {card:ins} занял бы единственный пустой столбец, который может быть нужнее другому королю.</translation>
    </message>
    <message>
        <source>Moving {card:the} would empty a column with no king ready to fill it.</source>
        <translation>Ход {card:ins} освободил бы столбец, но ни один король не готов его занять.</translation>
    </message>
    <message>
        <source>Building {card:the} serves no plan yet: no column is waiting to move onto it.</source>
        <translation>Выкладывать {card:acc} пока незачем: ни один столбец не ждёт переноса на эту карту.</translation>
    </message>
    <message>
        <source>{card:The} would cover {other:the}, which can soon go home.</source>
        <translation>Ход {card:ins} накрыл бы {other:acc}, а эта карта скоро может уйти в дом.</translation>
    </message>
    <message>
        <source>{card:The} would go home while {other:the} may still need to lie on it.</source>
        <translation>Если убрать {card:acc} в дом, пропадёт место, которое ещё может понадобиться для {other:gen}.</translation>
    </message>
    <message>
        <source>{card:The} would go home while a hidden card may still need to lie on it.</source>
        <translation>Если убрать {card:acc} в дом, пропадёт место, которое ещё может понадобиться закрытой карте.</translation>
    </message>
    <message>
        <source>{card:The} is not yet safe at home: a card that could lie on it is still in play.</source>
        <translation>Убирать {card:acc} в дом пока небезопасно: карта, которая могла бы лечь сверху, ещё в игре.</translation>
    </message>
    <message>
        <source>Going home, {card:the} would bury {other:the}, which has to come back down.</source>
        <translation>Ход {card:ins} в дом накрыл бы {other:acc}, а эту карту придётся вернуть из дома.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}.</source>
        <translation>Если взять {card:acc}, колода сдвинется, и сдачей уже не добраться до {other:gen}.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that {other:the} is not there when needed.</source>
        <translation>Если взять {card:acc}, колода сдвинется, и {other} не выйдет в нужный момент.</translation>
    </message>
    <message>
        <source>Taking {card:the} now would change which stock cards come up, so it is better left.</source>
        <translation>Если взять {card:acc} сейчас, из колоды будут выходить другие карты, так что эту лучше оставить.</translation>
    </message>
    <message>
        <source>A draw would bury {card:the}, and drawing alone would never bring it back.</source>
        <translation>Сдача накрыла бы {card:acc}, и одной сдачей эту карту было бы уже не вернуть.</translation>
    </message>
    <message>
        <source>Drawing past {card:the} means waiting for another pass, and passes are limited.</source>
        <translation>Если пропустить {card:acc}, придётся ждать ещё одного прохода, а их число ограничено.</translation>
    </message>
    <message>
        <source>See the whole stock before you take {card:the}, since that shifts the next pass.</source>
        <translation>Просмотрите всю колоду, прежде чем брать {card:acc}: это сдвинет карты на следующем проходе.</translation>
    </message>
    <message>
        <source>{card:The} comes up again in the next pass, so see the whole stock first.</source>
        <translation>{card:Nom} снова выйдет на следующем проходе, так что сначала просмотрите всю колоду.</translation>
    </message>
    <message>
        <source>That move will still be open once you have seen the whole stock, so look first.</source>
        <translation>Этот ход останется возможным и после просмотра всей колоды, так что сначала посмотрите её.</translation>
    </message>
    <message>
        <source>Moving {card:the} can wait, so see what another move turns up first.</source>
        <translation>Ход {card:ins} может подождать, так что сначала посмотрите, что откроет другой ход.</translation>
    </message>
    <message>
        <source>The order matters: play {other:the} before {card:the}.</source>
        <translation>Порядок важен: сначала сыграйте {other:acc}, потом {card:acc}.</translation>
    </message>
    <message>
        <source>Turn up a card before a draw buries {card:the}, which may then have a use.</source>
        <translation>Откройте карту, прежде чем сдача накроет {card:acc}: тогда этой карте может найтись применение.</translation>
    </message>
    <message>
        <source>Moving {card:the} would turn up no card, so leave it until there is a reason.</source>
        <translation>Ход {card:ins} не открыл бы ни одной карты, так что отложите его, пока не появится причина.</translation>
    </message>
    <message>
        <source>Moving {card:the} is about as good.</source>
        <translation>Ход {card:ins} примерно так же хорош.</translation>
    </message>
    <message>
        <source>The moves are close.</source>
        <translation>Ходы почти равноценны.</translation>
    </message>
    <message>
        <source>The coach can’t put the reason into words.</source>
        <translation>Тренер не может объяснить причину словами.</translation>
    </message>
    <message>
        <source>Moving {card:the} turns up a card in column {column}.</source>
        <translation>Если переложить {card:acc}, откроется карта в столбце {column}.</translation>
    </message>
</context>
</TS>
