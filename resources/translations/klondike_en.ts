<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en_US">
<context>
    <name>DailyDialog</name>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>{won} of %n day won</numerusform>
            <numerusform>{won} of %n days won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost} (%Ln time)</numerusform>
            <numerusform>{cost} (%Ln times)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>It came up %Ln time in {choices}.</numerusform>
            <numerusform>It came up %Ln times in {choices}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln choice</numerusform>
            <numerusform>%Ln choices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>It costs you about %Ln win in 100 rounds.</numerusform>
            <numerusform>It costs you about %Ln wins in 100 rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n attempt</numerusform>
            <numerusform>%n attempts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>That brought %Ln result.</numerusform>
            <numerusform>That brought %Ln results.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>%Ln unfinished round came with it.</numerusform>
            <numerusform>%Ln unfinished rounds came with it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>%n unknown card will be filled in at random.</numerusform>
            <numerusform>%n unknown cards will be filled in at random.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>%n move to come</numerusform>
            <numerusform>%n moves to come</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>%n point of chance</numerusform>
            <numerusform>%n points of chance</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>From %Ln choice in {rounds}.</numerusform>
            <numerusform>From %Ln choices in {rounds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>%Ln recent round</numerusform>
            <numerusform>%Ln recent rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>Reviewing %Ln more round…</numerusform>
            <numerusform>Reviewing %Ln more rounds…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>Exported %n round to {file}</numerusform>
            <numerusform>Exported %n rounds to {file}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>%n puzzle will come back in a day.</numerusform>
            <numerusform>%n puzzles will come back in a day.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>%n puzzle will be from your own rounds.</numerusform>
            <numerusform>%n puzzles will be from your own rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>%n puzzle will be back for another try.</numerusform>
            <numerusform>%n puzzles will be back for another try.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>names</name>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>under %n card</numerusform>
            <numerusform>under %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>%n face down</numerusform>
            <numerusform>%n face down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <extracomment>Every {moves}. It can have labelled forms as a card does: "%n Züge|dat: %n Zügen".</extracomment>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outcomes</name>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Streak: %n day.</numerusform>
            <numerusform>Streak: %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>play</name>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>Finished in %n more move.</numerusform>
            <numerusform>Finished in %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>%n safe card went home.</numerusform>
            <numerusform>%n safe cards went home.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>Turning the waste over cost %n point.</numerusform>
            <numerusform>Turning the waste over cost %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>Bringing a card back down cost %n point.</numerusform>
            <numerusform>Bringing a card back down cost %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>Picked up {card:the} with %n card on it.</numerusform>
            <numerusform>Picked up {card:the} with %n cards on it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>readings</name>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n card home</numerusform>
            <numerusform>%n cards home</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>%n minute ago</numerusform>
            <numerusform>%n minutes ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n hour ago</numerusform>
            <numerusform>%n hours ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
</TS>