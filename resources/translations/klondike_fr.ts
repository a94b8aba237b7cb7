<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Klondike</source>
        <translation>À propos de Klondike</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It makes no network connection.</source>
        <translation>Logiciel libre sous licence MIT. Il ne se connecte à aucun réseau.</translation>
    </message>
    <message>
        <source>The solver</source>
        <translation>Le solveur</translation>
    </message>
    <message>
        <source>Built with</source>
        <translation>Réalisé avec</translation>
    </message>
    <message>
        <source>The game’s icon</source>
        <translation>L’icône du jeu</translation>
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
        <translation>Sa méthode doit beaucoup à lonelybot, ainsi qu’à Solvitaire, de Blake et Gent.</translation>
    </message>
    <message>
        <source>It is compiled, and runs at full speed.</source>
        <translation>Il est compilé et tourne à pleine vitesse.</translation>
    </message>
    <message>
        <source>It is not compiled here, so it takes longer to answer.</source>
        <translation>Il n’est pas compilé ici et répond donc plus lentement.</translation>
    </message>
    <message>
        <source>The full texts of the licences are in {folder}</source>
        <translation>Le texte intégral des licences se trouve dans {folder}</translation>
    </message>
    <message>
        <source>The packages carry the full texts in their “licences” folder.</source>
        <translation>Les paquets contiennent les textes intégraux dans leur dossier «&#xa0;licences&#xa0;».</translation>
    </message>
    <message>
        <source>PSF licence</source>
        <translation>Licence PSF</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Domaine public</translation>
    </message>
    <message>
        <source>GPL v2, with exception</source>
        <translation>GPL v2, avec exception</translation>
    </message>
</context>
<context>
    <name>Actions</name>
    <message>
        <source>&amp;New deal</source>
        <translation>&amp;Nouvelle donne</translation>
    </message>
    <message>
        <source>&amp;Daily deal…</source>
        <translation>Donne du &amp;jour…</translation>
    </message>
    <message>
        <source>&amp;Open deal…</source>
        <translation>&amp;Ouvrir une donne…</translation>
    </message>
    <message>
        <source>Open the deal on the &amp;clipboard</source>
        <translation>Ouvrir la donne &amp;copiée</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statistiques…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <comment>Turn cards from the stock</comment>
        <translation>&amp;Piocher</translation>
    </message>
    <message>
        <source>&amp;Send safe cards home</source>
        <translation>&amp;Monter les cartes sûres</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <comment>Play every card home</comment>
        <translation>&amp;Terminer</translation>
    </message>
    <message>
        <source>Stoc&amp;k strip</source>
        <comment>A row of the stock’s cards</comment>
        <translation>&amp;Bandeau de pioche</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>&amp;Auto move</source>
        <translation>Coup &amp;auto</translation>
    </message>
    <message>
        <source>Can I still &amp;win?</source>
        <translation>Puis-je encore &amp;gagner&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Back to the last winnable move</source>
        <translation>&amp;Revenir au dernier coup gagnable</translation>
    </message>
    <message>
        <source>&amp;Show me how</source>
        <translation>&amp;Montrez-moi</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>Ana&amp;lyse…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <comment>A verb: practise</comment>
        <translation>&amp;Progresser…</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jouer quand même</translation>
    </message>
    <message>
        <source>Turn the tutor off</source>
        <translation>Désactiver le tuteur</translation>
    </message>
    <message>
        <source>Copy link to this &amp;deal</source>
        <translation>Copier le lien de la &amp;donne</translation>
    </message>
    <message>
        <source>Copy link to this &amp;position</source>
        <translation>Copier le lien de la &amp;position</translation>
    </message>
    <message>
        <source>Copy &amp;table as text</source>
        <translation>Copier la &amp;table en texte</translation>
    </message>
    <message>
        <source>Copy daily &amp;result</source>
        <translation>Copier le &amp;résultat du jour</translation>
    </message>
    <message>
        <source>Ro&amp;unds…</source>
        <translation>P&amp;arties…</translation>
    </message>
    <message>
        <source>Show a &amp;winning move</source>
        <translation>&amp;Voir un coup gagnant</translation>
    </message>
    <message>
        <source>&amp;Play a winning move</source>
        <translation>&amp;Jouer un coup gagnant</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Copier le défi</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>P&amp;lein écran</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>Para&amp;mètres…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Klondike</source>
        <translation>À &amp;propos de Klondike</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Resume &amp;play</source>
        <translation>Re&amp;prendre</translation>
    </message>
    <message>
        <source>&amp;Bring back my moves</source>
        <translation>Réc&amp;upérer mes coups</translation>
    </message>
    <message>
        <source>&amp;Bring back deal {0}</source>
        <translation>Réc&amp;upérer la donne {0}</translation>
    </message>
    <message>
        <source>&amp;Bring back the replaced round</source>
        <translation>Réc&amp;upérer la partie remplacée</translation>
    </message>
    <message>
        <source>Back to &amp;my round</source>
        <translation>Re&amp;venir à ma partie</translation>
    </message>
    <message>
        <source>Back to &amp;my practice</source>
        <translation>Re&amp;venir à mon entraînement</translation>
    </message>
    <message>
        <source>Bac&amp;k to deal {0}</source>
        <translation>Re&amp;venir à la donne {0}</translation>
    </message>
</context>
<context>
    <name>Attempts</name>
    <message>
        <source>Attempts</source>
        <translation>Tentatives</translation>
    </message>
    <message>
        <source>Attempt {number}: {moves} in {time}</source>
        <translation>Tentative {number}&#xa0;: {moves} en {time}</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Game bar</source>
        <translation>Barre de jeu</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>Moves made</source>
        <translation>Coups joués</translation>
    </message>
    <message>
        <source>Luck of the cards</source>
        <translation>Hasard des cartes</translation>
    </message>
</context>
<context>
    <name>CloseButton</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Controller</name>
    <message>
        <source>The stock strip is off.</source>
        <translation>Le bandeau de pioche est masqué.</translation>
    </message>
</context>
<context>
    <name>DailyDialog</name>
    <message>
        <source>Daily deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Days won</source>
        <translation>Jours gagnés</translation>
    </message>
    <message>
        <source>Days won this month</source>
        <translation>Jours gagnés ce mois-ci</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A button: play this day’s deal</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Month complete!</source>
        <translation>Mois complet&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %n day(s) won</source>
        <translation>
            <numerusform>{won} sur %n jour</numerusform>
            <numerusform>{won} sur %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Victoire sans aide</translation>
    </message>
</context>
<context>
    <name>Day</name>
    <message>
        <source>Won on the day</source>
        <translation>Gagnée le jour même</translation>
    </message>
    <message>
        <source>Won, but not for the streak</source>
        <translation>Gagnée, mais hors série</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
</context>
<context>
    <name>DayPanel</name>
    <message>
        <source>&amp;Copy result</source>
        <translation>&amp;Copier le résultat</translation>
    </message>
    <message>
        <source>You won this deal on the day.</source>
        <translation>Vous avez gagné cette donne le jour même.</translation>
    </message>
    <message>
        <source>You won with Auto move, which doesn’t count for the streak.</source>
        <translation>Vous avez gagné avec Coup auto, ce qui ne compte pas pour la série.</translation>
    </message>
    <message>
        <source>You won this deal later, which doesn’t count for the streak.</source>
        <translation>Vous avez gagné cette donne plus tard, ce qui ne compte pas pour la série.</translation>
    </message>
    <message>
        <source>Your round is in progress, as you left it.</source>
        <translation>Votre partie est en cours, telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>You can still win this deal, but past days don’t mend a streak.</source>
        <translation>Vous pouvez encore gagner cette donne, mais un jour passé ne répare pas une série.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to keep your streak going.</source>
        <translation>La donne du jour est gagnable. Gagnez-la aujourd’hui pour prolonger votre série.</translation>
    </message>
    <message>
        <source>Today’s deal can be won. Win it today to start a streak.</source>
        <translation>La donne du jour est gagnable. Gagnez-la aujourd’hui pour lancer une série.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Par</source>
        <comment>As in golf: the moves in the solver’s win</comment>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Round</source>
        <comment>Followed by a mark, such as Clean</comment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Copied the result, to paste into a chat.</source>
        <translation>Résultat copié, à coller dans une discussion.</translation>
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
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>One move back</comment>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>One move on</comment>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Habits</source>
        <translation>Habitudes</translation>
    </message>
    <message>
        <source>The wins in 100 rounds that each has lately cost, and how often.</source>
        <translation>Ce que chacune a coûté dernièrement, en victoires sur 100 parties, et sa fréquence.</translation>
    </message>
    <message>
        <source>What each has lately cost in a round, and how often.</source>
        <translation>Ce que chacune a coûté par partie dernièrement, et sa fréquence.</translation>
    </message>
    <message>
        <source>Too few choices to tell yet.</source>
        <translation>Encore trop peu de choix pour le dire.</translation>
    </message>
    <message numerus="yes">
        <source>{cost} (%Ln time(s))</source>
        <comment>What a habit costs, and how often</comment>
        <translation>
            <numerusform>{cost} (%Ln fois)</numerusform>
            <numerusform>{cost} (%Ln fois)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>FigureLabel</name>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
</context>
<context>
    <name>GameButton</name>
    <message>
        <source>Game: {variant}, {detail}</source>
        <translation>Jeu&#xa0;: {variant}, {detail}</translation>
    </message>
</context>
<context>
    <name>GamePicker</name>
    <message>
        <source>Draw mode</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>Classic, Three passes or Vegas</comment>
        <translation>Jeu</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>That loses nothing. Which card would you play?</source>
        <translation>Cela ne fait rien perdre. Quelle carte joueriez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Show the moves</source>
        <comment>The costly ones</comment>
        <translation>Voir les coups</translation>
    </message>
    <message>
        <source>Find them first</source>
        <comment>The better moves</comment>
        <translation>Chercher d’abord</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>The next costly move</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Show me</source>
        <comment>The better move</comment>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Play it out</source>
        <comment>Show the better moves on the table</comment>
        <translation>Voir la suite</translation>
    </message>
</context>
<context>
    <name>HabitPanel</name>
    <message>
        <source>A habit to work on</source>
        <translation>Une habitude à corriger</translation>
    </message>
    <message>
        <source>No habit stands out.</source>
        <translation>Aucune habitude ne ressort.</translation>
    </message>
    <message numerus="yes">
        <source>It came up %Ln time(s) in {choices}.</source>
        <translation>
            <numerusform>C’est arrivé %Ln fois sur {choices}.</numerusform>
            <numerusform>C’est arrivé %Ln fois sur {choices}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln choice(s)</source>
        <comment>It came up 9 times in…</comment>
        <translation>
            <numerusform>%Ln choix</numerusform>
            <numerusform>%Ln choix</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs you about {money} a round.</source>
        <translation>Elle vous coûte environ {money} par partie.</translation>
    </message>
    <message numerus="yes">
        <source>It costs you about %Ln win(s) in 100 rounds.</source>
        <translation>
            <numerusform>Elle vous coûte environ %Ln victoire sur 100 parties.</numerusform>
            <numerusform>Elle vous coûte environ %Ln victoires sur 100 parties.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Rubriques</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History of rounds</source>
        <translation>Historique des parties</translation>
    </message>
    <message>
        <source>Won deal {deal}</source>
        <translation>Donne {deal} gagnée</translation>
    </message>
    <message>
        <source>Lost deal {deal}</source>
        <translation>Donne {deal} perdue</translation>
    </message>
    <message>
        <source>Abandoned deal {deal}</source>
        <translation>Donne {deal} abandonnée</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>A tag on a round of the daily deal</comment>
        <translation>Du jour</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s)</source>
        <translation>
            <numerusform>%n tentative</numerusform>
            <numerusform>%n tentatives</numerusform>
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
    <name>Instance</name>
    <message>
        <source>Klondike is already running with the data in {0}, but does not answer. Close it and try again.</source>
        <translation>Klondike est déjà lancé avec les données de {0}, mais ne répond pas. Fermez-le et réessayez.</translation>
    </message>
    <message>
        <source>Klondike is already running, and cannot be reached: {0}</source>
        <translation>Klondike est déjà lancé, mais reste injoignable&#xa0;: {0}</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>The language will change when you close Settings.</source>
        <translation>La langue changera à la fermeture des paramètres.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <comment>A choice of language</comment>
        <translation>Celle du système</translation>
    </message>
</context>
<context>
    <name>LessonDialog</name>
    <message>
        <source>The lesson</source>
        <translation>La leçon</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Suivante</translation>
    </message>
    <message>
        <source>Lesson {number} of {total}</source>
        <translation>Leçon {number} sur {total}</translation>
    </message>
    <message>
        <source>Play the example</source>
        <translation>Voir l’exemple</translation>
    </message>
    <message>
        <source>Try its puzzles</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Extra wins in 100 rounds, measured on a model pupil and not on people.</source>
        <translation>Victoires en plus sur 100 parties, mesurées sur un élève simulé et non sur des personnes.</translation>
    </message>
    <message>
        <source>What it is worth</source>
        <translation>Ce qu’elle rapporte</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Ce qu’elle coûte</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>L’exemple</translation>
    </message>
</context>
<context>
    <name>LinkedText</name>
    <message>
        <source>Link: {text}.</source>
        <translation>Lien&#xa0;: {text}.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>New deals &amp;are</source>
        <comment>Opens a list: Any, Easy…</comment>
        <translation>&amp;Type de donne</translation>
    </message>
    <message>
        <source>Choose a &amp;game</source>
        <translation>C&amp;hoisir un jeu</translation>
    </message>
    <message>
        <source>&amp;Peek</source>
        <comment>Opens a list: ways to use the hidden cards</comment>
        <translation>&amp;Coup d’œil</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <comment>A menu, and a noun</comment>
        <translation>C&amp;oup</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>&amp;Partager</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
</context>
<context>
    <name>Merger</name>
    <message>
        <source>Your saved games are in reach again.</source>
        <translation>Vos sauvegardes sont de nouveau accessibles.</translation>
    </message>
    <message>
        <source>{file} is the file in use.</source>
        <translation>{file} est le fichier en cours d’utilisation.</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>Lecture de {file}…</translation>
    </message>
    <message>
        <source>Merging saved games: {share}</source>
        <translation>Fusion des sauvegardes&#xa0;: {share}</translation>
    </message>
    <message>
        <source>{file} is merged.</source>
        <translation>{file} a été fusionné.</translation>
    </message>
    <message>
        <source>Another copy of your saved games came, and is merged with this one.</source>
        <translation>Une autre copie de vos sauvegardes est arrivée et a été fusionnée avec celle-ci.</translation>
    </message>
    <message numerus="yes">
        <source>That brought %Ln result(s).</source>
        <translation>
            <numerusform>%Ln résultat a été ajouté.</numerusform>
            <numerusform>%Ln résultats ont été ajoutés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished round(s) came with it.</source>
        <translation>
            <numerusform>Il s’y trouvait %Ln partie en cours.</numerusform>
            <numerusform>Il s’y trouvait %Ln parties en cours.</numerusform>
        </translation>
    </message>
    <message>
        <source>It held nothing new.</source>
        <translation>Il n’y avait rien de nouveau.</translation>
    </message>
    <message>
        <source>Could not merge {file}: {reason}</source>
        <translation>Impossible de fusionner {file}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>{file} is from a newer Klondike, so it was not merged.</source>
        <translation>{file} vient d’une version plus récente de Klondike&#xa0;: il n’a pas été fusionné.</translation>
    </message>
    <message>
        <source>{file} is not a Klondike data file, so it was not merged.</source>
        <translation>{file} n’est pas un fichier de données Klondike&#xa0;: il n’a pas été fusionné.</translation>
    </message>
    <message>
        <source>{file} is damaged, so it was not merged.</source>
        <translation>{file} est endommagé&#xa0;: il n’a pas été fusionné.</translation>
    </message>
</context>
<context>
    <name>Month</name>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Every day is won</source>
        <translation>Tous les jours sont gagnés</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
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
        <translation>De nouveau gagnable.</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Peek</source>
        <comment>A button: look at the hidden cards</comment>
        <translation>Coup d’œil</translation>
    </message>
    <message>
        <source>Nothing more can be gained in this round.</source>
        <translation>Il n’y a plus rien à gagner dans cette partie.</translation>
    </message>
    <message>
        <source>Resumed.</source>
        <translation>La partie reprend.</translation>
    </message>
    <message>
        <source>Drag a card, or click it to play it.</source>
        <translation>Faites glisser une carte, ou cliquez dessus pour la jouer.</translation>
    </message>
    <message>
        <source>You have had help, so this round sets no record.</source>
        <translation>Vous avez eu de l’aide&#xa0;: cette partie n’établira aucun record.</translation>
    </message>
    <message>
        <source>Showing a way to win, on a practice copy.</source>
        <translation>Voici une façon de gagner, sur une copie d’entraînement.</translation>
    </message>
    <message>
        <source>Arrows move, Enter plays, D draws, L reads the table. F1 has the rest.</source>
        <translation>Les flèches déplacent, Entrée joue, D pioche, L lit la table. F1 donne le reste.</translation>
    </message>
    <message>
        <source>The coach has played: a win counts, but not for records or the daily streak. Undo at once to take that back.</source>
        <translation>Le coach a joué&#xa0;: une victoire compte, sauf pour les records et la série quotidienne. Annulez tout de suite pour l’éviter.</translation>
    </message>
    <message>
        <source>Back to the last winnable move</source>
        <translation>Revenir au dernier coup gagnable</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>The demonstration has stopped.</source>
        <translation>La démonstration est arrêtée.</translation>
    </message>
    <message>
        <source>This round is practice, so it stays out of your statistics.</source>
        <translation>Cette partie est un entraînement&#xa0;: elle ne compte pas dans vos statistiques.</translation>
    </message>
    <message>
        <source>This is no dead end: there is still a way on.</source>
        <translation>Ce n’est pas une impasse&#xa0;: on peut encore avancer.</translation>
    </message>
</context>
<context>
    <name>OpenDealDialog</name>
    <message>
        <source>Open deal</source>
        <translation>Ouvrir une donne</translation>
    </message>
    <message>
        <source>Deal number, link or table</source>
        <translation>Numéro de donne, lien ou table</translation>
    </message>
    <message>
        <source>Example table</source>
        <translation>Exemple de table</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Type a number from 1 to 1,000,000, paste a link, or write down your own table.</source>
        <translation>Tapez un nombre de 1 à 1&#xa0;000&#xa0;000, collez un lien ou décrivez votre propre table.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) after {moves}, for practice.</source>
        <translation>Ouvre cette table ({game}) après {moves}, en entraînement.</translation>
    </message>
    <message>
        <source>Opens this table ({game}) for practice.</source>
        <translation>Ouvre cette table ({game}) en entraînement.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}) after {moves}, for practice.</source>
        <translation>Ouvre la donne {deal} ({game}) après {moves}, en entraînement.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}), with {moves} and {time} to beat.</source>
        <translation>Ouvre la donne {deal} ({game}). À battre&#xa0;: {moves} et {time}.</translation>
    </message>
    <message>
        <source>Opens deal {deal} ({game}).</source>
        <translation>Ouvre la donne {deal} ({game}).</translation>
    </message>
    <message>
        <source>The stock is on pass {0}.</source>
        <translation>La pioche en est au tour {0}.</translation>
    </message>
    <message numerus="yes">
        <source>%n unknown card(s) will be filled in at random.</source>
        <translation>
            <numerusform>%n carte inconnue sera tirée au sort.</numerusform>
            <numerusform>%n cartes inconnues seront tirées au sort.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>{button}: press {key}.</source>
        <translation>{button}&#xa0;: appuyez sur {key}.</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The command that sends every card home</comment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Every card can go home.</source>
        <translation>Toutes les cartes peuvent monter.</translation>
    </message>
    <message>
        <source>Copy challenge</source>
        <translation>Copier le défi</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>The command</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>This deal can be won from the start.</source>
        <translation>Cette donne est gagnable depuis le début.</translation>
    </message>
    <message>
        <source>This round comes to {money}.</source>
        <translation>Bilan de cette partie&#xa0;: {money}.</translation>
    </message>
    <message>
        <source>No moves left that help</source>
        <translation>Plus aucun coup utile</translation>
    </message>
    <message>
        <source>New deal</source>
        <translation>Nouvelle donne</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ReadingKeys</name>
    <message>
        <source>There is no message yet.</source>
        <translation>Il n’y a pas encore de message.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
</context>
<context>
    <name>Readout</name>
    <message>
        <source>Practice</source>
        <comment>A round outside the statistics</comment>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Tutor on</source>
        <comment>A mark in the bar: keep it short</comment>
        <translation>Avec tuteur</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>Under the round&apos;s clock</comment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Deal</source>
        <comment>Under a deal&apos;s number</comment>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Daily</source>
        <comment>Under a date</comment>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Gains</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The sum of all Vegas rounds</comment>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>Time to beat</source>
        <translation>Temps à battre</translation>
    </message>
    <message>
        <source>Moves to beat</source>
        <translation>Coups à battre</translation>
    </message>
    <message>
        <source>Expected</source>
        <comment>Under a sum of money</comment>
        <translation>Gain espéré</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>Of winning, under a percentage</comment>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Winnable</source>
        <comment>Under Yes or No</comment>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Today’s deal is waiting.</source>
        <translation>La donne du jour vous attend.</translation>
    </message>
    <message>
        <source>Today’s deal is in progress.</source>
        <translation>La donne du jour est en cours.</translation>
    </message>
    <message>
        <source>Today’s deal is won.</source>
        <translation>La donne du jour est gagnée.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Move {number}: a mistake</source>
        <translation>Coup {number}&#xa0;: une erreur</translation>
    </message>
    <message>
        <source>Move {number}: a blunder</source>
        <translation>Coup {number}&#xa0;: une gaffe</translation>
    </message>
    <message>
        <source>Move {number}: the losing move</source>
        <translation>Coup {number}&#xa0;: le coup perdant</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) to come</source>
        <translation>
            <numerusform>Encore %n coup</numerusform>
            <numerusform>Encore %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>La donne</translation>
    </message>
    <message>
        <source>After move {number} of {total}</source>
        <translation>Après le coup {number} sur {total}</translation>
    </message>
    <message>
        <source>A peek at the hidden cards</source>
        <translation>Un coup d’œil aux cartes cachées</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>Trouvez un meilleur coup, et jouez-le sur la table.</translation>
    </message>
    <message>
        <source>Find a way on, and play it on the table.</source>
        <translation>Trouvez comment avancer, et jouez le coup sur la table.</translation>
    </message>
    <message>
        <source>That is about as good as the coach’s move.</source>
        <translation>C’est à peu près aussi bon que le coup du coach.</translation>
    </message>
    <message>
        <source>That is the coach’s move.</source>
        <translation>C’est le coup du coach.</translation>
    </message>
    <message>
        <source>Right!</source>
        <comment>The player has found a good move</comment>
        <translation>Bien vu&#xa0;!</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Il y a un meilleur coup</translation>
    </message>
    <message>
        <source>That is the move that you played.</source>
        <translation>C’est le coup que vous aviez joué.</translation>
    </message>
    <message>
        <source>It costs {amount}.</source>
        <translation>Ce coup coûte {amount}.</translation>
    </message>
    <message>
        <source>There was a way on</source>
        <translation>On pouvait avancer</translation>
    </message>
    <message>
        <source>Move {number}: a costly move</source>
        <translation>Coup {number}&#xa0;: un coup coûteux</translation>
    </message>
    <message>
        <source>Attempt {number}</source>
        <translation>Tentative {number}</translation>
    </message>
    <message>
        <source>Undone</source>
        <comment>Of a move: taken back</comment>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Your move in the round</source>
        <translation>Votre coup dans la partie</translation>
    </message>
    <message>
        <source>Stopping here</source>
        <translation>S’arrêter ici</translation>
    </message>
    <message>
        <source>You stopped here.</source>
        <translation>Vous avez arrêté ici.</translation>
    </message>
    <message>
        <source>You moved {move}.</source>
        <translation>Vous avez placé {move}.</translation>
    </message>
    <message>
        <source>You drew from the stock.</source>
        <translation>Vous avez pioché.</translation>
    </message>
    <message>
        <source>You turned the waste over.</source>
        <translation>Vous avez retourné la défausse.</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>S’arrêter ici</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>Retourner la défausse</translation>
    </message>
    <message>
        <source>Draw on, then move {move}</source>
        <translation>Piocher encore, puis placer {move}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <comment>An order: {move} is a card and its place</comment>
        <translation>Placer {move}</translation>
    </message>
    <message>
        <source>Expected money</source>
        <translation>Gain espéré</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chances de gagner</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of chance</source>
        <extracomment>Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.</extracomment>
        <translation>
            <numerusform>%n point de chances</numerusform>
            <numerusform>%n points de chances</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in {moves}</source>
        <translation>Gagnée en {moves}</translation>
    </message>
    <message>
        <source>Lost after {moves}</source>
        <translation>Perdue après {moves}</translation>
    </message>
    <message>
        <source>Abandoned after {moves}</source>
        <translation>Abandonnée après {moves}</translation>
    </message>
    <message>
        <source>{moves} so far</source>
        <translation>{moves} jusqu’ici</translation>
    </message>
    <message>
        <source>The figures go by the cards that you could see.</source>
        <translation>Les chiffres reposent sur les cartes que vous pouviez voir.</translation>
    </message>
    <message>
        <source>In this round the habit cost {amount}, small slips included.</source>
        <translation>Dans cette partie, cette habitude a coûté {amount}, petites imprécisions comprises.</translation>
    </message>
    <message>
        <source>The habit that cost most</source>
        <translation>L’habitude la plus coûteuse</translation>
    </message>
    <message>
        <source>Par, the solver’s shortest win, is {moves}.</source>
        <translation>Le par, la victoire la plus courte du solveur, est de {moves}.</translation>
    </message>
    <message>
        <source>Luck made little difference.</source>
        <translation>Le hasard a peu compté.</translation>
    </message>
    <message>
        <source>Luck was with you: the cards that turned up gave {amount}.</source>
        <translation>Le hasard vous a souri&#xa0;: les cartes retournées vous ont apporté {amount}.</translation>
    </message>
    <message>
        <source>Luck was against you: the cards that turned up took {amount}.</source>
        <translation>Le hasard a joué contre vous&#xa0;: les cartes retournées vous ont ôté {amount}.</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Review: {deal}, {game}</source>
        <translation>Analyse&#xa0;: {deal}, {game}</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Jouer d’ici</translation>
    </message>
    <message>
        <source>Opens this table for practice.</source>
        <translation>Ouvre cette table en entraînement.</translation>
    </message>
</context>
<context>
    <name>RoundsDialog</name>
    <message>
        <source>Rounds</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>&amp;End round</source>
        <translation>&amp;Clore</translation>
    </message>
    <message>
        <source>No round is waiting.</source>
        <translation>Aucune partie n’est en attente.</translation>
    </message>
    <message>
        <source>You can bring this round back until your next move.</source>
        <translation>Vous pouvez récupérer cette partie jusqu’à votre prochain coup.</translation>
    </message>
    <message>
        <source>A round waits until you end it.</source>
        <translation>Une partie reste en attente jusqu’à ce que vous y mettiez fin.</translation>
    </message>
    <message>
        <source>&amp;Bring back</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>Re&amp;prendre</translation>
    </message>
    <message>
        <source>Ended: {round}.</source>
        <translation>Partie close&#xa0;: {round}.</translation>
    </message>
</context>
<context>
    <name>SecondPress</name>
    <message>
        <source>Press the key again to go ahead.</source>
        <translation>Appuyez de nouveau sur la touche pour continuer.</translation>
    </message>
    <message>
        <source>If the coach plays a move, a win won’t count for the daily streak or for records.</source>
        <translation>Si le coach joue un coup, une victoire ne comptera ni pour la série quotidienne ni pour les records.</translation>
    </message>
    <message>
        <source>Being shown how is help, so this deal would set no record.</source>
        <translation>Voir comment gagner est une aide&#xa0;: cette donne n’établirait aucun record.</translation>
    </message>
    <message>
        <source>Asking if you can win is help, so this deal would set no record.</source>
        <translation>Demander si vous pouvez gagner est une aide&#xa0;: cette donne n’établirait aucun record.</translation>
    </message>
    <message>
        <source>Going back to the last winnable move is help, so this deal would set no record.</source>
        <translation>Revenir au dernier coup gagnable est une aide&#xa0;: cette donne n’établirait aucun record.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>System</source>
        <comment>Light or dark, as the system is</comment>
        <translation>Système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Look</source>
        <comment>A heading: how the game looks</comment>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Four-colour suits</source>
        <translation>Jeu à quatre couleurs</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Stock and foundations at the sides</source>
        <translation>Pioche et fondations sur les côtés</translation>
    </message>
    <message>
        <source>Left-handed layout</source>
        <translation>Disposition pour gauchers</translation>
    </message>
    <message>
        <source>Plays it</source>
        <translation>La joue</translation>
    </message>
    <message>
        <source>Selects it</source>
        <translation>La sélectionne</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>No animation</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>A heading over some settings</comment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>A click on a card</source>
        <translation>Un clic sur une carte</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Send safe cards home automatically</source>
        <translation>Monter automatiquement les cartes sûres</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Either of these two helps every round, so no win sets a record.</source>
        <translation>Ces deux options comptent comme une aide à chaque partie&#xa0;: aucune victoire n’établit alors de record.</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>Toujours afficher</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Le chronomètre</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Le score</translation>
    </message>
    <message>
        <source>The money, in Vegas</source>
        <translation>Les gains, en Vegas</translation>
    </message>
    <message>
        <source>Whether I can still win</source>
        <translation>Si je peux encore gagner</translation>
    </message>
    <message>
        <source>My chance of winning</source>
        <translation>Mes chances de gagner</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>There is no text on the clipboard.</source>
        <translation>Le presse-papiers ne contient pas de texte.</translation>
    </message>
    <message>
        <source>Copied the link to this deal.</source>
        <translation>Lien de la donne copié.</translation>
    </message>
    <message>
        <source>A link holds up to 10,000 moves, and this round has more.</source>
        <translation>Un lien contient 10&#xa0;000 coups au plus, et cette partie en compte davantage.</translation>
    </message>
    <message>
        <source>Copied the link to this position.</source>
        <translation>Lien de la position copié.</translation>
    </message>
    <message>
        <source>Copied this table as text, hidden cards and all.</source>
        <translation>Table copiée en texte, cartes cachées comprises.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Défi copié, à envoyer à un ami.</translation>
    </message>
    <message>
        <source>Copied your result to paste to a friend.</source>
        <translation>Résultat copié, à envoyer à un ami.</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Notes on the round</source>
        <translation>Notes sur la partie</translation>
    </message>
    <message>
        <source>Judging the moves</source>
        <translation>Évaluation des coups</translation>
    </message>
    <message>
        <source>Judging the moves…</source>
        <translation>Évaluation des coups…</translation>
    </message>
    <message>
        <source>&amp;Judge the moves</source>
        <translation>Év&amp;aluer les coups</translation>
    </message>
    <message>
        <source>That counts as help: from then on, no win of this deal sets a record.</source>
        <translation>Cela compte comme une aide&#xa0;: ensuite, aucune victoire sur cette donne n’établira de record.</translation>
    </message>
    <message>
        <source>There were too few choices to judge your play.</source>
        <translation>Il y a eu trop peu de choix pour évaluer votre jeu.</translation>
    </message>
    <message>
        <source>No move was a mistake, and there is still a way on.</source>
        <translation>Aucun coup n’était une erreur, et on peut encore avancer.</translation>
    </message>
    <message>
        <source>You made no mistakes.</source>
        <translation>Vous n’avez fait aucune erreur.</translation>
    </message>
    <message>
        <source>No one move was a mistake, but small slips added up.</source>
        <translation>Aucun coup n’était une erreur, mais de petites imprécisions se sont accumulées.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>L’analyse n’a pas pu aboutir.</translation>
    </message>
</context>
<context>
    <name>SittingDialog</name>
    <message>
        <source>The puzzle</source>
        <translation>L’exercice</translation>
    </message>
    <message>
        <source>&amp;Show me</source>
        <comment>The puzzle’s answer</comment>
        <translation>&amp;Voir la réponse</translation>
    </message>
    <message>
        <source>Puzzle {number} of {total}</source>
        <translation>Exercice {number} sur {total}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>The puzzles</comment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Voir la suite</translation>
    </message>
    <message>
        <source>This puzzle could not be marked.</source>
        <translation>Cet exercice n’a pas pu être corrigé.</translation>
    </message>
</context>
<context>
    <name>SkillChart</name>
    <message>
        <source>Chart of skill over time: {first} on {day}, and {last} now</source>
        <translation>Graphique de l’évolution du niveau&#xa0;: {first} le {day}, et {last} maintenant</translation>
    </message>
</context>
<context>
    <name>SkillPanel</name>
    <message>
        <source>Skill</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Between {low} and {high}, where the coach is 100.</source>
        <translation>Entre {low} et {high}, le coach étant à 100.</translation>
    </message>
    <message numerus="yes">
        <source>From %Ln choice(s) in {rounds}.</source>
        <translation>
            <numerusform>D’après %Ln choix dans {rounds}.</numerusform>
            <numerusform>D’après %Ln choix dans {rounds}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recent round(s)</source>
        <comment>From 80 choices in…</comment>
        <translation>
            <numerusform>%Ln partie récente</numerusform>
            <numerusform>%Ln parties récentes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reviewing %Ln more round(s)…</source>
        <translation>
            <numerusform>Encore %Ln partie en cours d’analyse…</numerusform>
            <numerusform>Encore %Ln parties en cours d’analyse…</numerusform>
        </translation>
    </message>
    <message>
        <source>Too few choices to tell yet: {count} of the {least} that it takes.</source>
        <translation>Encore trop peu de choix pour le dire&#xa0;: {count} sur les {least} nécessaires.</translation>
    </message>
    <message>
        <source>Each round is compared with the coach’s play when it ends. Moves that you had help with don’t count, nor do rounds from earlier releases.</source>
        <translation>Une fois terminée, chaque partie est comparée au jeu du coach. Les coups joués avec de l’aide ne comptent pas, ni les parties des versions précédentes.</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>No round of this game has ended yet. Each one will be listed here.</source>
        <translation>Aucune partie de ce jeu n’est encore terminée. Elles figureront toutes ici.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Exporter en CSV…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>&amp;Réinitialiser…</translation>
    </message>
    <message>
        <source>&amp;Undo reset</source>
        <translation>A&amp;nnuler la réinitialisation</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <comment>A verb: judge a round’s moves</comment>
        <translation>&amp;Analyser</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <comment>Replay a round’s moves</comment>
        <translation>Re&amp;voir</translation>
    </message>
    <message>
        <source>&amp;Play this deal again</source>
        <translation>Re&amp;jouer cette donne</translation>
    </message>
    <message>
        <source>Copy &amp;challenge</source>
        <translation>&amp;Copier le défi</translation>
    </message>
    <message>
        <source>Judges each move. That counts as help with this deal.</source>
        <translation>Évalue chaque coup. Cela compte comme une aide pour cette donne.</translation>
    </message>
    <message>
        <source>Merges another data file, or a backup, into this one.</source>
        <translation>Fusionne un autre fichier de données, ou une copie de secours, avec celui-ci.</translation>
    </message>
    <message>
        <source>Steps through the moves, with no judgements.</source>
        <translation>Fait défiler les coups, sans les évaluer.</translation>
    </message>
    <message>
        <source>The moves of this round are damaged, so it can’t be shown.</source>
        <translation>Les coups de cette partie sont endommagés&#xa0;: impossible de l’afficher.</translation>
    </message>
    <message>
        <source>Copied a challenge to paste to a friend.</source>
        <translation>Défi copié, à envoyer à un ami.</translation>
    </message>
    <message>
        <source>CSV files with semicolons (*.csv)</source>
        <extracomment>What Excel expects where the decimal mark is a comma.</extracomment>
        <translation>Fichiers CSV à points-virgules (*.csv)</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Klondike data files (*.sqlite)</source>
        <translation>Fichiers de données Klondike (*.sqlite)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n round(s) to {file}</source>
        <translation>
            <numerusform>%n partie exportée dans {file}</numerusform>
            <numerusform>%n parties exportées dans {file}</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write {file}: {reason}</source>
        <translation>Impossible d’écrire {file}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its daily calendar.</source>
        <translation>Ses chiffres, son historique et son calendrier seront effacés.</translation>
    </message>
    <message>
        <source>This clears its figures, its history and its bank.</source>
        <translation>Ses chiffres, son historique et sa cagnotte seront effacés.</translation>
    </message>
    <message>
        <source>This clears its figures and its history.</source>
        <translation>Ses chiffres et son historique seront effacés.</translation>
    </message>
    <message>
        <source>You can undo that, and unfinished rounds stay as they are.</source>
        <translation>Vous pourrez l’annuler, et les parties en cours restent intactes.</translation>
    </message>
    <message>
        <source>The reset was not undone: {reason}</source>
        <translation>La réinitialisation n’a pas été annulée&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The reset is undone.</source>
        <translation>La réinitialisation est annulée.</translation>
    </message>
    <message>
        <source>Reset the statistics of “{game}”?</source>
        <translation>Réinitialiser les statistiques de «&#xa0;{game}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Nothing was reset: {reason}</source>
        <translation>Rien n’a été réinitialisé&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The statistics of this game are reset.</source>
        <translation>Les statistiques de ce jeu sont réinitialisées.</translation>
    </message>
</context>
<context>
    <name>StockStrip</name>
    <message>
        <source>The stock cards that you have seen. Drawing reaches the lit ones.</source>
        <translation>Les cartes de la pioche que vous avez vues. En piochant, vous atteignez celles qui sont éclairées.</translation>
    </message>
    <message>
        <source>no card that you have seen</source>
        <comment>What drawing reaches</comment>
        <translation>aucune carte déjà vue</translation>
    </message>
    <message>
        <source>Stock strip. Drawing reaches: {cards}.</source>
        <translation>Bandeau de pioche. À portée en piochant&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Once {card:the} is taken: {cards}.</source>
        <translation>Après avoir pris {card:the}&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>In order: {cards}.</source>
        <translation>Dans l’ordre&#xa0;: {cards}.</translation>
    </message>
</context>
<context>
    <name>StopList</name>
    <message>
        <source>Costly moves</source>
        <translation>Coups coûteux</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Move {number}</source>
        <translation>Coup {number}</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>It cost {amount}.</source>
        <translation>Cela a coûté {amount}.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Win rate</source>
        <translation>Taux de réussite</translation>
    </message>
    <message>
        <source>Won</source>
        <comment>How many rounds</comment>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>Personal bests</comment>
        <translation>Records</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Bank</source>
        <comment>The play money won or lost</comment>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>How many rounds</comment>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Gagnées sans aide</translation>
    </message>
    <message>
        <source>Lost</source>
        <comment>How many rounds</comment>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>First try</source>
        <comment>The share of rounds won at the first try</comment>
        <translation>Du premier coup</translation>
    </message>
    <message>
        <source>Won with no help, Restart or Undo, the first time that you played the deal.</source>
        <translation>Gagnées sans aide, sans Recommencer ni Annuler, la première fois que vous avez joué la donne.</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <comment>How many rounds</comment>
        <translation>Abandonnées</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>How many rounds</comment>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Minimum de coups</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Moyenne par victoire</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Temps total</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Par difficulté</translation>
    </message>
    <message>
        <source>Only deals that name their difficulty count here.</source>
        <translation>Seules les donnes dont la difficulté est indiquée comptent ici.</translation>
    </message>
    <message>
        <source>{rate}, {won} of {rounds}</source>
        <comment>Rounds won, of those ended</comment>
        <translation>{rate}, {won} sur {rounds}</translation>
    </message>
</context>
<context>
    <name>Swatches</name>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Treillis</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>The player’s own picture</comment>
        <translation>La vôtre</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Choisir une image…</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Picture of the table</source>
        <translation>Image de la table</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Table de jeu</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>New record</source>
        <translation>Nouveau record</translation>
    </message>
</context>
<context>
    <name>Train</name>
    <message>
        <source>Pass {number} of {passes}</source>
        <translation>Tour {number} sur {passes}</translation>
    </message>
    <message>
        <source>You have met this table before, in other suits and columns.</source>
        <translation>Vous avez déjà vu cette table, avec d’autres enseignes et d’autres colonnes.</translation>
    </message>
    <message>
        <source>This is from your own round of deal {number}.</source>
        <translation>Cet exercice vient de votre partie sur la donne {number}.</translation>
    </message>
    <message>
        <source>Play on until a new card would show. Drawing may be the best move.</source>
        <translation>Jouez jusqu’au moment où une nouvelle carte apparaîtrait. Piocher peut être le meilleur coup.</translation>
    </message>
    <message>
        <source>What would you play?</source>
        <translation>Que joueriez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Those moves go round in circles.</source>
        <translation>Ces coups tournent en rond.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La réponse</translation>
    </message>
    <message>
        <source>The tempting move</source>
        <translation>Le coup tentant</translation>
    </message>
    <message>
        <source>Right at the first try: {solved} of {total}.</source>
        <translation>Réussis du premier coup&#xa0;: {solved} sur {total}.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will come back in a day.</source>
        <translation>
            <numerusform>%n exercice reviendra dans un jour.</numerusform>
            <numerusform>%n exercices reviendront dans un jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep in mind</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>That was the last puzzle</source>
        <translation>C’était le dernier exercice</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train</source>
        <comment>A verb: practise</comment>
        <translation>Progresser</translation>
    </message>
    <message>
        <source>&amp;Solve five puzzles</source>
        <translation>&amp;Faire cinq exercices</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>One habit each. Those that win most rounds come first.</source>
        <translation>Une habitude par leçon. Celles qui font gagner le plus de parties viennent d’abord.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Your habit to work on</source>
        <translation>Votre habitude à corriger</translation>
    </message>
    <message>
        <source>A new deal, with help, while your round waits. The tutor holds a costly move, says why, and lets you take it back.</source>
        <translation>Une nouvelle donne, avec aide, pendant que votre partie attend. Le tuteur retient un coup coûteux, explique pourquoi et vous laisse l’annuler.</translation>
    </message>
    <message>
        <source>&amp;Play with the tutor</source>
        <translation>&amp;Jouer avec le tuteur</translation>
    </message>
    <message>
        <source>The tutor</source>
        <translation>Le tuteur</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be from your own rounds.</source>
        <translation>
            <numerusform>%n exercice viendra de vos propres parties.</numerusform>
            <numerusform>%n exercices viendront de vos propres parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) will be back for another try.</source>
        <translation>
            <numerusform>%n exercice reviendra pour un nouvel essai.</numerusform>
            <numerusform>%n exercices reviendront pour un nouvel essai.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move where a worse one tempts.</source>
        <translation>Trouvez le meilleur coup sans céder au plus tentant.</translation>
    </message>
    <message>
        <source>Seeing one of your own counts as a review of its deal.</source>
        <translation>Voir un exercice tiré de vos parties compte comme une analyse de cette donne.</translation>
    </message>
    <message>
        <source>Your own mistakes become puzzles too, once their rounds have ended.</source>
        <translation>Vos propres erreurs deviennent aussi des exercices, une fois la partie terminée.</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>To the deal</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Play the moves</source>
        <translation>Dérouler les coups</translation>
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
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Vous confirmez&#xa0;?</translation>
    </message>
    <message>
        <source>Moving {move} would cost about {amount}.</source>
        <translation>Placer {move} coûterait environ {amount}.</translation>
    </message>
    <message>
        <source>Drawing would cost about {amount}.</source>
        <translation>Piocher coûterait environ {amount}.</translation>
    </message>
    <message>
        <source>Turning the waste over would cost about {amount}.</source>
        <translation>Retourner la défausse coûterait environ {amount}.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Coup annulé.</translation>
    </message>
    <message>
        <source>The tutor is off.</source>
        <translation>Le tuteur est désactivé.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
</context>
<context>
    <name>Warnings</name>
    <message>
        <source>Something went wrong inside Klondike. Your round is saved.</source>
        <translation>Klondike a rencontré une erreur interne. Votre partie est enregistrée.</translation>
    </message>
    <message>
        <source>Something went wrong inside Klondike.</source>
        <translation>Klondike a rencontré une erreur interne.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>Saving works again, and has caught up</source>
        <translation>L’enregistrement refonctionne et tout est à jour</translation>
    </message>
    <message>
        <source>Not saving: {path} is from a newer Klondike.</source>
        <translation>Pas d’enregistrement&#xa0;: {path} vient d’une version plus récente de Klondike.</translation>
    </message>
    <message>
        <source>Not saving for now: {path} can’t be written to.</source>
        <translation>Enregistrement suspendu&#xa0;: impossible d’écrire dans {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: the disk is full.</source>
        <translation>Enregistrement suspendu&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>Not saving for now: another program has locked {path}.</source>
        <translation>Enregistrement suspendu&#xa0;: un autre programme a verrouillé {path}.</translation>
    </message>
    <message>
        <source>Not saving for now: {detail} ({path}).</source>
        <translation>Enregistrement suspendu&#xa0;: {detail} ({path}).</translation>
    </message>
    <message>
        <source>You can play on, but quitting now would lose those moves.</source>
        <translation>Vous pouvez continuer, mais ces coups seraient perdus si vous quittiez maintenant.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, so the latest backup is in use.</source>
        <translation>Vos sauvegardes avaient disparu&#xa0;: la dernière copie de secours les remplace.</translation>
    </message>
    <message>
        <source>Your saved games had gone missing, and there was no good backup.</source>
        <translation>Vos sauvegardes avaient disparu, et aucune copie de secours n’était utilisable.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, so the latest backup is in use and the damaged file is kept as {path}</source>
        <translation>Vos sauvegardes étaient endommagées&#xa0;: la dernière copie de secours les remplace, et le fichier abîmé est conservé sous {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged and there was no good backup, so they start afresh and the damaged file is kept as {path}</source>
        <translation>Vos sauvegardes étaient endommagées, sans copie de secours utilisable&#xa0;: elles repartent de zéro, et le fichier abîmé est conservé sous {path}</translation>
    </message>
    <message>
        <source>One saved round could not be read, and is set aside in {path}</source>
        <translation>Une partie enregistrée était illisible et a été mise de côté dans {path}</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been mended. The damaged file is kept as {path}</source>
        <translation>Vos sauvegardes étaient endommagées et ont été réparées. Le fichier abîmé est conservé sous {path}</translation>
    </message>
    <message>
        <source>The setting “{name}” could not be read, and is back to its default.</source>
        <translation>Le paramètre «&#xa0;{name}&#xa0;» était illisible et a repris sa valeur par défaut.</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message>
        <source>Move {move}.</source>
        <translation>Placez {move}.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Piochez.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Retournez la défausse.</translation>
    </message>
    <message>
        <source>Peeking at the hidden cards. {advice}</source>
        <translation>Coup d’œil aux cartes cachées. {advice}</translation>
    </message>
    <message>
        <source>Next best. {advice}</source>
        <translation>Choix suivant. {advice}</translation>
    </message>
    <message>
        <source>The cards that you have seen show that this round can’t be won.</source>
        <translation>Les cartes que vous avez vues montrent que cette partie ne peut pas être gagnée.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Coup joué&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Drew from the stock.</source>
        <translation>Tirage effectué.</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Défausse retournée.</translation>
    </message>
    <message>
        <source>Yes: this round can still be won.</source>
        <translation>Oui, cette partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>No: this round can no longer be won.</source>
        <translation>Non, cette partie ne peut plus être gagnée.</translation>
    </message>
    <message>
        <source>The solver could not tell if this round can be won.</source>
        <translation>Le solveur n’a pas su dire si cette partie est gagnable.</translation>
    </message>
    <message>
        <source>This deal could never be won. No move of yours lost it.</source>
        <translation>Cette donne était ingagnable dès le départ. Vous n’y êtes pour rien.</translation>
    </message>
    <message>
        <source>The coach’s files are missing or damaged, so it can give no hints or reviews. Installing the game again will mend that.</source>
        <translation>Les fichiers du coach sont manquants ou endommagés&#xa0;: il ne peut donner ni indice ni analyse. Réinstaller le jeu y remédiera.</translation>
    </message>
    <message>
        <source>Move {number}, or a later one, lost the round.</source>
        <translation>La partie a été perdue au coup {number} ou plus tard.</translation>
    </message>
    <message>
        <source>Move {number} lost the round: {move}.</source>
        <translation>La partie a été perdue au coup {number}&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Move {number}, a draw, lost the round.</source>
        <translation>La partie a été perdue au coup {number}, un tirage.</translation>
    </message>
    <message>
        <source>Bad luck: you could not have known.</source>
        <translation>Pas de chance&#xa0;: vous ne pouviez pas le savoir.</translation>
    </message>
    <message>
        <source>To keep the win, draw.</source>
        <translation>Pour préserver la victoire, piochez.</translation>
    </message>
    <message>
        <source>To keep the win, draw on and then move {move}.</source>
        <translation>Pour préserver la victoire, piochez encore, puis placez {move}.</translation>
    </message>
    <message>
        <source>To keep the win, move {move}.</source>
        <translation>Pour préserver la victoire, placez {move}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>clubs</source>
        <translation>trèfle</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>carreau</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pique</translation>
    </message>
    <message>
        <source>ace of {suit}|the: the ace of {suit}</source>
        <extracomment>The plain name, then labelled forms. A sentence asks for one as {card:the}, or with a capital as {card:The}. Add whichever your language needs, such as &quot;acc&quot;.</extracomment>
        <translation>as de {suit}|the: l’as de {suit}</translation>
    </message>
    <message>
        <source>2 of {suit}|the: the 2 of {suit}</source>
        <translation>2 de {suit}|the: le 2 de {suit}</translation>
    </message>
    <message>
        <source>3 of {suit}|the: the 3 of {suit}</source>
        <translation>3 de {suit}|the: le 3 de {suit}</translation>
    </message>
    <message>
        <source>4 of {suit}|the: the 4 of {suit}</source>
        <translation>4 de {suit}|the: le 4 de {suit}</translation>
    </message>
    <message>
        <source>5 of {suit}|the: the 5 of {suit}</source>
        <translation>5 de {suit}|the: le 5 de {suit}</translation>
    </message>
    <message>
        <source>6 of {suit}|the: the 6 of {suit}</source>
        <translation>6 de {suit}|the: le 6 de {suit}</translation>
    </message>
    <message>
        <source>7 of {suit}|the: the 7 of {suit}</source>
        <translation>7 de {suit}|the: le 7 de {suit}</translation>
    </message>
    <message>
        <source>8 of {suit}|the: the 8 of {suit}</source>
        <translation>8 de {suit}|the: le 8 de {suit}</translation>
    </message>
    <message>
        <source>9 of {suit}|the: the 9 of {suit}</source>
        <translation>9 de {suit}|the: le 9 de {suit}</translation>
    </message>
    <message>
        <source>10 of {suit}|the: the 10 of {suit}</source>
        <translation>10 de {suit}|the: le 10 de {suit}</translation>
    </message>
    <message>
        <source>jack of {suit}|the: the jack of {suit}</source>
        <translation>valet de {suit}|the: le valet de {suit}</translation>
    </message>
    <message>
        <source>queen of {suit}|the: the queen of {suit}</source>
        <translation>dame de {suit}|the: la dame de {suit}</translation>
    </message>
    <message>
        <source>king of {suit}|the: the king of {suit}</source>
        <translation>roi de {suit}|the: le roi de {suit}</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>none</source>
        <translation>néant</translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
</context>
<context>
    <name>habits</name>
    <message>
        <source>Moving before looking</source>
        <translation>Jouer avant de regarder</translation>
    </message>
    <message>
        <source>Look through the stock before you choose: it comes round again.</source>
        <translation>Parcourez la pioche avant de choisir&#xa0;: elle repassera.</translation>
    </message>
    <message>
        <source>Building with no plan</source>
        <translation>Empiler sans plan</translation>
    </message>
    <message>
        <source>While you have a plan, take only the waste cards that it needs.</source>
        <translation>Tant que vous avez un plan, ne prenez dans la défausse que les cartes qu’il demande.</translation>
    </message>
    <message>
        <source>Shifting the stock</source>
        <translation>Décaler la pioche</translation>
    </message>
    <message>
        <source>Before you take or leave a card, see which will come up after it.</source>
        <translation>Avant de prendre ou de laisser une carte, voyez lesquelles sortiront ensuite.</translation>
    </message>
    <message>
        <source>The wrong card for a place</source>
        <translation>Mal attribuer une place</translation>
    </message>
    <message>
        <source>When two cards want one place, give it to the one that frees more.</source>
        <translation>Quand deux cartes veulent la même place, donnez-la à celle qui en libère le plus.</translation>
    </message>
    <message>
        <source>The wrong king</source>
        <translation>Le mauvais roi</translation>
    </message>
    <message>
        <source>Keep an empty column for the king that frees the most cards.</source>
        <translation>Gardez une colonne vide pour le roi qui libère le plus de cartes.</translation>
    </message>
    <message>
        <source>Going home too soon</source>
        <translation>Monter trop tôt</translation>
    </message>
    <message>
        <source>Send low cards home, but keep higher ones for others to lie on.</source>
        <translation>Montez les cartes basses, mais gardez les plus hautes pour en poser d’autres dessus.</translation>
    </message>
    <message>
        <source>Missing a move</source>
        <translation>Manquer un coup</translation>
    </message>
    <message>
        <source>Before you draw, look for a way to turn up a card, even a long one.</source>
        <translation>Avant de piocher, cherchez un moyen, même long, de retourner une carte.</translation>
    </message>
    <message>
        <source>Giving up too soon</source>
        <translation>Abandonner trop tôt</translation>
    </message>
    <message>
        <source>Before you give up, try every card, then splitting a run or bringing a card down.</source>
        <translation>Avant d’abandonner, essayez chaque carte, puis tentez de scinder une suite ou de redescendre une carte.</translation>
    </message>
    <message>
        <source>Take its lesson</source>
        <translation>Suivre la leçon</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>This installs Klondike {version} for you and adds it to the Start menu.</source>
        <translation>Klondike {version} va être installé pour vous et ajouté au menu Démarrer.</translation>
    </message>
    <message>
        <source>If you have played before, your games and statistics are kept.</source>
        <translation>Si vous avez déjà joué, vos parties et vos statistiques sont conservées.</translation>
    </message>
    <message>
        <source>Play Klondike</source>
        <translation>Jouer à Klondike</translation>
    </message>
    <message>
        <source>Klondike will be removed. Your games and statistics are kept.</source>
        <translation>Klondike va être désinstallé. Vos parties et vos statistiques sont conservées.</translation>
    </message>
    <message>
        <source>Klondike needs Windows 10, version 1809, or later.</source>
        <translation>Klondike nécessite Windows 10 version 1809 ou ultérieure.</translation>
    </message>
    <message>
        <source>Klondike needs 64-bit Windows. On an Arm processor it needs Windows 11.</source>
        <translation>Klondike nécessite Windows 64 bits. Sur un processeur Arm, il nécessite Windows 11.</translation>
    </message>
    <message>
        <source>Klondike is running. Close it, then choose Retry.</source>
        <extracomment>Retry is the button as Windows names it.</extracomment>
        <translation>Klondike est ouvert. Fermez-le, puis choisissez Recommencer.</translation>
    </message>
    <message>
        <source>Klondike is still running.</source>
        <translation>Klondike est toujours ouvert.</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Build only for a plan</source>
        <translation>N’empilez qu’avec un plan</translation>
    </message>
    <message>
        <source>You win by turning up the face-down cards. A “waiting” card lies right on one, and a “plan” is up to four moves that get it off. While you have a plan, draw past cards that it doesn’t need: each uses up a place.</source>
        <translation>On gagne en retournant les cartes cachées. Une carte «&#xa0;en attente&#xa0;» est posée juste sur l’une d’elles, et un «&#xa0;plan&#xa0;» l’enlève de là en quatre coups au plus. Tant que vous avez un plan, piochez en laissant passer les cartes dont il n’a pas besoin&#xa0;: chacune prend une place.</translation>
    </message>
    <message>
        <source>With no plan, make one “spare move” and look again: play a stock card, send a card home to its foundation, or empty a column.</source>
        <translation>Sans plan, jouez un seul «&#xa0;coup d’appoint&#xa0;», puis regardez de nouveau&#xa0;: jouez une carte de la pioche, montez une carte sur sa fondation ou videz une colonne.</translation>
    </message>
    <message>
        <source>Best is to put a card on a column where it could one day lead down to a waiting card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play the highest.</source>
        <translation>Le mieux est de poser une carte sur une colonne où elle pourra un jour mener, en descendant, à une carte en attente, comme un 9 noir mène à un 6 rouge. À défaut, montez une carte. À égalité, jouez la plus haute.</translation>
    </message>
    <message>
        <source>You draw past cards that fit, so a round takes more passes. In Three passes and Vegas, take what plays in the last pass: it won’t come again.</source>
        <translation>Vous laissez passer des cartes jouables&#xa0;: la partie prend donc plus de tours. En Trois tours et en Vegas, prenez au dernier tour ce qui se joue&#xa0;: cela ne repassera pas.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} peut se poser, mais ne retourne rien. Piochez encore&#xa0;: {first:the} crée une place pour {last:the}.</translation>
    </message>
    <message>
        <source>Find a plan</source>
        <translation>Trouvez un plan</translation>
    </message>
    <message>
        <source>Pick a waiting card, one right on top of a face-down card, and work backwards. Can it go home, or onto another column? If not, what does it need, and can you fetch that from the stock or uncover it?</source>
        <translation>Choisissez une carte en attente, posée juste sur une carte cachée, et raisonnez à rebours. Peut-elle monter, ou aller sur une autre colonne&#xa0;? Sinon, que lui faut-il, et pouvez-vous le tirer de la pioche ou le dégager&#xa0;?</translation>
    </message>
    <message>
        <source>A plan has up to four card moves, of any kind, counting the last. Draws don’t count, even if the stock must go round. Find the shortest plans for each column, choose one, and play it through.</source>
        <translation>Un plan compte au plus quatre déplacements de cartes, de toute sorte, le dernier compris. Les tirages ne comptent pas, même s’il faut refaire le tour de la pioche. Cherchez les plans les plus courts pour chaque colonne, choisissez-en un et jouez-le jusqu’au bout.</translation>
    </message>
    <message>
        <source>Then start again, always in this order: low cards home, a plan, and only with no plan a spare move.</source>
        <translation>Puis recommencez, toujours dans cet ordre&#xa0;: monter les cartes basses, un plan et, seulement faute de plan, un coup d’appoint.</translation>
    </message>
    <message>
        <source>Planning takes time on the clock.</source>
        <translation>Chercher un plan prend du temps au chrono.</translation>
    </message>
    <message>
        <source>{last:The} has nowhere to go. But {first:the} and then {second:the}, both from the stock, make it a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{last:The} n’a nulle part où aller. Mais, depuis la pioche, {first:the} puis {second:the} lui font une place.</translation>
    </message>
    <message>
        <source>Try two tricks before you stop</source>
        <translation>Deux astuces avant d’arrêter</translation>
    </message>
    <message>
        <source>Split a run: move part of it to another column, so that the card it lay on can go home.</source>
        <translation>Scinder une suite&#xa0;: déplacez-en une partie sur une autre colonne, pour que la carte qu’elle couvrait puisse monter.</translation>
    </message>
    <message>
        <source>Bring a card down: take the top card of a foundation back to a column, to hold a card that is in your way.</source>
        <translation>Redescendre une carte&#xa0;: ramenez sur une colonne la carte du dessus d’une fondation, pour y poser une carte qui vous gêne.</translation>
    </message>
    <message>
        <source>Either trick can be a step in any plan. With no plan and no spare move, use them to find the shortest way, in up to four moves, to play a stock card, get one more card home than you had, or empty a column. Don’t give up while there is one.</source>
        <translation>Chaque astuce peut être une étape de n’importe quel plan. Sans plan ni coup d’appoint, servez-vous-en pour trouver le moyen le plus court, en quatre coups au plus, de jouer une carte de la pioche, d’avoir une carte montée de plus qu’avant ou de vider une colonne. N’abandonnez pas tant qu’il en existe un.</translation>
    </message>
    <message>
        <source>Bringing a card down costs 15 points of score.</source>
        <translation>Redescendre une carte coûte 15 points de score.</translation>
    </message>
    <message>
        <source>It looks like the end. But bring {first:the} down from its foundation, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>Tout semble fini. Mais redescendez {first:the} de sa fondation, et {last:the} a une place.</translation>
    </message>
    <message>
        <source>Choose between plans</source>
        <translation>Choisissez entre les plans</translation>
    </message>
    <message>
        <source>Twins are the two cards of one rank and colour, such as the black 7s. They want the same places. So it is a risk to move a card onto a column while you haven’t seen its twin, which may turn up and find its place gone.</source>
        <translation>Les jumelles sont les deux cartes de même valeur et de même couleur, comme les 7 noirs. Elles veulent les mêmes places. C’est donc un risque de poser une carte sur une colonne sans avoir vu sa jumelle, qui peut apparaître et trouver sa place prise.</translation>
    </message>
    <message>
        <source>Count each plan’s risks, leaving out its last move, and choose the plan with the fewest. Of equals, dig in the column with the most face-down cards. Only after that, prefer the shorter plan.</source>
        <translation>Comptez les risques de chaque plan, sans son dernier coup, et choisissez celui qui en a le moins. À égalité, creusez la colonne qui a le plus de cartes cachées. Ensuite seulement, préférez le plan le plus court.</translation>
    </message>
    <message>
        <source>When either twin would do, build the one whose foundation is lower. The other may go home sooner.</source>
        <translation>Quand les deux jumelles conviennent, posez celle dont la fondation est la plus basse. L’autre pourra peut-être monter plus tôt.</translation>
    </message>
    <message>
        <source>The best plan is often not the quickest, so this adds moves.</source>
        <translation>Souvent, le meilleur plan n’est pas le plus rapide&#xa0;: cela ajoute des coups.</translation>
    </message>
    <message>
        <source>{tempting:The} and {last:the} want the same place. Give it to {last:the}, which covers more face-down cards.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} et {last:the} veulent la même place. Gardez-la pour {last:the}, qui couvre plus de cartes cachées.</translation>
    </message>
    <message>
        <source>Count in threes</source>
        <translation>Comptez par trois</translation>
    </message>
    <message>
        <source>In draw 3, only every third card comes up, and the last. Taking one shifts all those after it, so a plan may take a card just to bring up another.</source>
        <translation>En tirage par 3, seule une carte sur trois sort, ainsi que la dernière. En prendre une décale toutes les suivantes&#xa0;: un plan peut donc prendre une carte rien que pour en faire sortir une autre.</translation>
    </message>
    <message>
        <source>Before a spare move, picture the next pass from its start. How many of the cards that come up could go home or onto a column? Make the move that leaves the most. Of equals, take the stock card nearest the end. This comes before all other advice on spare moves.</source>
        <translation>Avant un coup d’appoint, imaginez le prochain tour depuis son début. Parmi les cartes qui sortent, combien pourraient monter ou aller sur une colonne&#xa0;? Jouez le coup qui en laisse le plus. À égalité, prenez la carte de la pioche la plus proche de la fin. Cela passe avant tout autre conseil sur les coups d’appoint.</translation>
    </message>
    <message>
        <source>The same count decides between plans of equal risk, depth and length.</source>
        <translation>Le même compte départage les plans de même risque, de même profondeur et de même longueur.</translation>
    </message>
    <message>
        <source>Counting takes time, though the stock strip helps. From the third time that you turn the waste over, each costs 20 points of score.</source>
        <translation>Compter prend du temps, même si le bandeau de pioche y aide. À partir de la troisième fois, retourner la défausse coûte à chaque fois 20 points de score.</translation>
    </message>
    <message>
        <source>{tempting:The} fits, but take {first:the} instead. That shifts the stock so that {second:the} comes up, and {last:the} has a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} peut se poser, mais prenez plutôt {first:the}. Cela décale la pioche, ce qui fait sortir {second:the}, et {last:the} a une place.</translation>
    </message>
    <message>
        <source>Don’t rush to make or fill a space</source>
        <translation>Vider ou remplir une colonne&#xa0;: rien ne presse</translation>
    </message>
    <message>
        <source>Only a king can fill an empty column. Emptying one early gains nothing, and leaves you one place fewer to build on. Filling it early may shut out the king that you need.</source>
        <translation>Seul un roi peut remplir une colonne vide. La vider tôt ne rapporte rien, et vous laisse une place de moins où empiler. La remplir tôt peut fermer la porte au roi qu’il vous faut.</translation>
    </message>
    <message>
        <source>So while you have a plan, make or fill a space only as one of its steps. The plan then picks your king: a red king takes a black queen, then a red jack.</source>
        <translation>Tant que vous avez un plan, ne videz ou ne remplissez donc une colonne que si c’est l’une de ses étapes. Le plan choisit alors votre roi&#xa0;: un roi rouge reçoit une dame noire, puis un valet rouge.</translation>
    </message>
    <message>
        <source>With no plan, either can be your spare move. But a king is the last choice there, unless it could one day lead down to a waiting card.</source>
        <translation>Sans plan, l’un ou l’autre peut être votre coup d’appoint. Mais un roi est alors le dernier choix, sauf s’il peut un jour mener, en descendant, à une carte en attente.</translation>
    </message>
    <message>
        <source>Nothing but patience: a column may stand empty for a while.</source>
        <translation>Rien que de la patience&#xa0;: une colonne peut rester vide un moment.</translation>
    </message>
    <message>
        <source>{tempting:The} could have the only space. Keep it for {first:the}, which gives {last:the} a place.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} pourrait prendre la seule colonne vide. Gardez-la pour {first:the}, qui crée une place pour {last:the}.</translation>
    </message>
    <message>
        <source>Send only low cards home at once</source>
        <translation>Ne montez d’emblée que les cartes basses</translation>
    </message>
    <message>
        <source>A card is low if it is at most two ranks above your lowest foundation. Aces and twos always are. Once all four aces are home, threes are low too.</source>
        <translation>Une carte est basse si elle dépasse de deux valeurs au plus votre fondation la plus basse. Les as et les deux le sont toujours. Une fois les quatre as montés, les trois le sont aussi.</translation>
    </message>
    <message>
        <source>Send low cards home from the columns before you look for a plan. In draw 1, fetch them from the stock too. In draw 3, leave those for a plan or a spare move: each is a way to shift the stock.</source>
        <translation>Montez les cartes basses des colonnes avant de chercher un plan. En tirage par 1, allez aussi les chercher dans la pioche. En tirage par 3, gardez celles de la pioche pour un plan ou un coup d’appoint&#xa0;: chacune est un moyen de la décaler.</translation>
    </message>
    <message>
        <source>Higher cards stay, since a black 5 may be the only place for a red 4. Send one home only in a plan, or as a spare move.</source>
        <translation>Les cartes plus hautes restent, car un 5 noir peut être la seule place pour un 4 rouge. N’en montez une que dans un plan, ou comme coup d’appoint.</translation>
    </message>
    <message>
        <source>Your score rises later. In Vegas, send home all that you can before you end a round.</source>
        <translation>Votre score grimpe plus tard. En Vegas, montez tout ce que vous pouvez avant de terminer une partie.</translation>
    </message>
    <message>
        <source>{tempting:The} could go home, but it is the only place for {last:the}.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} pourrait monter, mais c’est la seule place pour {last:the}.</translation>
    </message>
    <message>
        <source>Look before you move</source>
        <translation>Regardez avant de jouer</translation>
    </message>
    <message>
        <source>Before your first move, draw through the whole stock and play nothing, not even an ace. When you turn the waste over, the cards come back in the same order.</source>
        <translation>Avant votre premier coup, parcourez toute la pioche sans rien jouer, pas même un as. Quand vous retournez la défausse, les cartes reviennent dans le même ordre.</translation>
    </message>
    <message>
        <source>Now you know what the stock holds, and so which cards are still face down. Your plans can use any card that will come up, and you can choose the best plan instead of the first. The stock strip remembers the cards for you.</source>
        <translation>Vous savez maintenant ce que contient la pioche, et donc quelles cartes sont encore cachées. Vos plans peuvent utiliser toute carte qui sortira, et vous pouvez choisir le meilleur plan au lieu du premier venu. Le bandeau de pioche retient les cartes pour vous.</translation>
    </message>
    <message>
        <source>A look adds moves. In draw 1 it takes up to 100 points of score, though none at the start. In Three passes and Vegas it spends a pass, so never look in the last.</source>
        <translation>Regarder ajoute des coups. En tirage par 1, cela coûte jusqu’à 100 points de score, mais aucun en début de partie. En Trois tours et en Vegas, cela consomme un tour&#xa0;: ne le faites donc jamais au dernier.</translation>
    </message>
    <message>
        <source>{tempting:The} could move at once. But a look finds {first:the}, which gets {last:the} off the deepest column, so that plan goes first.</source>
        <extracomment>Each placeholder is a card in the example.</extracomment>
        <translation>{tempting:The} pourrait bouger tout de suite. Mais en regardant, on trouve {first:the}, qui permet d’enlever {last:the} de la colonne la plus profonde&#xa0;: ce plan passe donc en premier.</translation>
    </message>
</context>
<context>
    <name>links</name>
    <message>
        <source>Enter a deal number, a link or a table.</source>
        <translation>Saisissez un numéro de donne, un lien ou une table.</translation>
    </message>
    <message>
        <source>That is too long for a link or a table: the limit is 64 KiB.</source>
        <translation>C’est trop long pour un lien ou une table&#xa0;: la limite est de 64&#xa0;Kio.</translation>
    </message>
    <message>
        <source>There is no deal number or link in “{0}”.</source>
        <translation>«&#xa0;{0}&#xa0;» ne contient ni numéro de donne ni lien.</translation>
    </message>
    <message>
        <source>A link looks like klondike://deal/617?draw=3.</source>
        <translation>Un lien ressemble à klondike://deal/617?draw=3.</translation>
    </message>
    <message>
        <source>“{0}” is not a number.</source>
        <translation>«&#xa0;{0}&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>{0} is not a whole number.</source>
        <translation>{0} n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>Deals run from 1 to 1,000,000, so there is no {0}.</source>
        <translation>Les donnes vont de 1 à 1&#xa0;000&#xa0;000&#xa0;: la donne {0} n’existe pas.</translation>
    </message>
    <message>
        <source>There are two numbers here, {0} and {1}. Enter one.</source>
        <translation>Il y a ici deux nombres, {0} et {1}. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>There are two different links here. Enter one.</source>
        <translation>Il y a ici deux liens différents. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>Draw is 1 or 3, not “{0}”.</source>
        <translation>Le tirage est 1 ou 3, pas «&#xa0;{0}&#xa0;».</translation>
    </message>
    <message>
        <source>This names both draw 1 and draw 3. Enter one.</source>
        <translation>Ce texte indique un tirage par 1 et par 3. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>The variant is classic, three-pass or vegas, not “{0}”.</source>
        <translation>La variante est classic, three-pass ou vegas, pas «&#xa0;{0}&#xa0;».</translation>
    </message>
    <message>
        <source>This names two variants, “{0}” and “{1}”. Enter one.</source>
        <translation>Ce texte indique deux variantes, «&#xa0;{0}&#xa0;» et «&#xa0;{1}&#xa0;». N’en gardez qu’une.</translation>
    </message>
    <message>
        <source>“{0}” is unclear. Write a game as “Vegas, draw 3”, and a table’s pass as “pass 2”.</source>
        <translation>«&#xa0;{0}&#xa0;» n’est pas clair. Écrivez un jeu sous la forme «&#xa0;Vegas, draw 3&#xa0;», et le tour d’une table sous la forme «&#xa0;pass 2&#xa0;».</translation>
    </message>
    <message>
        <source>“{0}” does not go with this link. Enter one of them.</source>
        <translation>«&#xa0;{0}&#xa0;» ne va pas avec ce lien. Ne gardez que l’un des deux.</translation>
    </message>
    <message>
        <source>That link has more than 10,000 moves.</source>
        <translation>Ce lien compte plus de 10&#xa0;000 coups.</translation>
    </message>
    <message>
        <source>Move {0} is cut off. Copy the whole link again.</source>
        <translation>Le coup {0} est tronqué. Recopiez le lien en entier.</translation>
    </message>
    <message>
        <source>Move {0}, “{1}”, is not a move.</source>
        <translation>Le coup {0}, «&#xa0;{1}&#xa0;», n’est pas un coup.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal in that deal.</source>
        <translation>Le coup {0}, {1}, est impossible dans cette donne.</translation>
    </message>
    <message>
        <source>Move {0}, {1}, is illegal on that table.</source>
        <translation>Le coup {0}, {1}, est impossible sur cette table.</translation>
    </message>
    <message>
        <source>“{0}” is not a card. Cards look like 7D, 10H or QS.</source>
        <translation>«&#xa0;{0}&#xa0;» n’est pas une carte. Les cartes s’écrivent 7D, 10H ou QS.</translation>
    </message>
    <message>
        <source>Card {0}, “{1}”, is not a card: ranks run from 01 to 13, and suits from 1 to 4.</source>
        <translation>La carte {0}, «&#xa0;{1}&#xa0;», n’existe pas&#xa0;: les valeurs vont de 01 à 13, et les enseignes de 1 à 4.</translation>
    </message>
    <message>
        <source>{0} is there twice.</source>
        <translation>{0} figure deux fois.</translation>
    </message>
    <message>
        <source>{0} is there twice, and {1} is missing.</source>
        <translation>{0} figure deux fois, et il manque {1}.</translation>
    </message>
    <message>
        <source>{0} is there twice: it is also home, under {1}.</source>
        <translation>{0} figure deux fois&#xa0;: cette carte est aussi sur sa fondation, sous {1}.</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>Il manque {0}.</translation>
    </message>
    <message>
        <source>These cards are missing: {0}.</source>
        <translation>Il manque ces cartes&#xa0;: {0}.</translation>
    </message>
    <message>
        <source>A table has 52 cards, and this one has {0}.</source>
        <translation>Une table compte 52 cartes, et celle-ci en a {0}.</translation>
    </message>
    <message>
        <source>A table has seven columns, and this one has {0}.</source>
        <translation>Une table compte sept colonnes, et celle-ci en a {0}.</translation>
    </message>
    <message>
        <source>There is no line for column {0}.</source>
        <translation>Il manque la ligne de la colonne {0}.</translation>
    </message>
    <message>
        <source>Columns run from 1 to 7, so there is no {0}.</source>
        <translation>Les colonnes vont de 1 à 7&#xa0;: la colonne {0} n’existe pas.</translation>
    </message>
    <message>
        <source>“{0}” is there twice. Enter one table.</source>
        <translation>«&#xa0;{0}&#xa0;» figure deux fois. Saisissez une seule table.</translation>
    </message>
    <message>
        <source>“{0}” is in no pile. Write a table in lines, such as “1: 7D” and “2: ?? AH”.</source>
        <translation>«&#xa0;{0}&#xa0;» n’est dans aucune pile. Écrivez la table ligne par ligne, par exemple «&#xa0;1: 7D&#xa0;» et «&#xa0;2: ?? AH&#xa0;».</translation>
    </message>
    <message>
        <source>Column {0} is not a run: {1} can’t lie on {2}, unless that is face down.</source>
        <translation>La colonne {0} n’est pas une suite&#xa0;: {1} ne va pas sur {2}, sauf si cette carte est cachée.</translation>
    </message>
    <message>
        <source>Column {0} must end in a face-up card.</source>
        <translation>La colonne {0} doit finir par une carte visible.</translation>
    </message>
    <message>
        <source>Column {0} has an unknown card face up. Name it.</source>
        <translation>La colonne {0} contient une carte visible inconnue. Nommez-la.</translation>
    </message>
    <message>
        <source>Column {0} has a face-down card on a face-up one.</source>
        <translation>La colonne {0} a une carte cachée sur une carte visible.</translation>
    </message>
    <message>
        <source>Column {0} has more face-down cards than a deal leaves there.</source>
        <translation>La colonne {0} a plus de cartes cachées qu’une donne n’y en met.</translation>
    </message>
    <message>
        <source>The stock and waste hold 24 cards at most, and this table leaves them {0}.</source>
        <translation>La pioche et la défausse contiennent 24 cartes au plus, et cette table leur en laisse {0}.</translation>
    </message>
    <message>
        <source>A card that is home can’t be unknown. Name it.</source>
        <translation>Une carte montée ne peut pas être inconnue. Nommez-la.</translation>
    </message>
    <message>
        <source>Home names both {0} and {1}. Give each suit’s top card.</source>
        <translation>«&#xa0;home&#xa0;» cite à la fois {0} et {1}. Donnez la carte du dessus de chaque enseigne.</translation>
    </message>
    <message>
        <source>This game has no pass “{0}”.</source>
        <translation>Ce jeu n’a pas de tour «&#xa0;{0}&#xa0;».</translation>
    </message>
    <message>
        <source>This names both pass {0} and pass {1}. Enter one.</source>
        <translation>Ce texte indique le tour {0} et le tour {1}. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>This JSON is broken or cut off at “{0}”.</source>
        <translation>Ce JSON est incorrect ou tronqué à «&#xa0;{0}&#xa0;».</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply or too large for a table.</source>
        <translation>Ce JSON est trop imbriqué ou trop gros pour une table.</translation>
    </message>
    <message>
        <source>This JSON has no “tableau piles”.</source>
        <translation>Ce JSON n’a pas de «&#xa0;tableau piles&#xa0;».</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>Column {0}</source>
        <translation>Colonne {0}</translation>
    </message>
    <message>
        <source>Foundation of {0}</source>
        <extracomment>{0} is a suit, the same word as in a card&apos;s name.</extracomment>
        <translation>Fondation de {0}</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>spent</source>
        <comment>Of a stock with no pass left</comment>
        <translation>épuisée</translation>
    </message>
    <message>
        <source>turns the waste over</source>
        <translation>retourne la défausse</translation>
    </message>
    <message numerus="yes">
        <source>under %n card(s)</source>
        <translation>
            <numerusform>sous %n carte</numerusform>
            <numerusform>sous %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n face down</source>
        <comment>Cards</comment>
        <translation>
            <numerusform>%n cachée</numerusform>
            <numerusform>%n cachées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>pass {number} of {passes}</source>
        <translation>tour {number} sur {passes}</translation>
    </message>
    <message>
        <source>up to {card}</source>
        <extracomment>After a column&apos;s top card: the card at the base of its run.</extracomment>
        <translation>suite commençant par {card:the}</translation>
    </message>
    <message>
        <source>over {cards}</source>
        <extracomment>After the waste&apos;s top card: the one or two that show beneath it.</extracomment>
        <translation>sur {cards}</translation>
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
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Your table</source>
        <translation>Votre table</translation>
    </message>
    <message>
        <source>Deal {0}</source>
        <comment>A noun, and its number</comment>
        <translation>Donne {0}</translation>
    </message>
    <message>
        <source>Draw {0}</source>
        <comment>Cards turned at a time: 1 or 3</comment>
        <translation>Tirage par {0}</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Three passes</source>
        <translation>Trois tours</translation>
    </message>
    <message>
        <source>Vegas</source>
        <translation>Vegas</translation>
    </message>
    <message>
        <source>{variant}, draw {draw}</source>
        <translation>{variant}, tirage par {draw}</translation>
    </message>
    <message>
        <source>Clean</source>
        <comment>A round played with no help</comment>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>With help</source>
        <comment>A round in which the coach gave advice</comment>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Coach played</source>
        <comment>A round in which the coach played</comment>
        <translation>Le coach a joué</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>A kind of deal: any at random</comment>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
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
        <translation>Gains</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Your best time!</source>
        <translation>Votre meilleur temps&#xa0;!</translation>
    </message>
    <message>
        <source>Your fewest moves!</source>
        <translation>Votre minimum de coups&#xa0;!</translation>
    </message>
    <message>
        <source>Your high score!</source>
        <translation>Votre meilleur score&#xa0;!</translation>
    </message>
    <message>
        <source>Practice rounds stay out of the statistics.</source>
        <translation>Les entraînements ne comptent pas dans les statistiques.</translation>
    </message>
    <message>
        <source>A clean win.</source>
        <translation>Une victoire sans aide.</translation>
    </message>
    <message>
        <source>With help: it counts as a win, but sets no record.</source>
        <translation>Avec aide&#xa0;: la victoire compte, mais n’établit aucun record.</translation>
    </message>
    <message>
        <source>Coach played: it counts as a win, but not for records or the daily streak.</source>
        <translation>Le coach a joué&#xa0;: la victoire compte, sauf pour les records et la série quotidienne.</translation>
    </message>
    <message>
        <source>The coach played a move in this round. A win counts, but not for records or the daily streak.</source>
        <translation>Le coach a joué un coup dans cette partie. Une victoire compte, sauf pour les records et la série quotidienne.</translation>
    </message>
    <message>
        <source>You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets no record.</source>
        <translation>Vous avez eu un indice, un coup d’œil, une analyse ou le tuteur pour cette donne. Une victoire compte, mais n’établit aucun record.</translation>
    </message>
    <message>
        <source>The tutor stops you before a costly move, and says why.</source>
        <translation>Le tuteur vous arrête avant un coup coûteux, et explique pourquoi.</translation>
    </message>
    <message>
        <source>A win counts, but sets no record.</source>
        <translation>Une victoire compte, mais n’établit aucun record.</translation>
    </message>
    <message>
        <source>The daily deal for {day} is yours.</source>
        <translation>Vous remportez la donne du {day}.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour.</numerusform>
            <numerusform>Série&#xa0;: %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>You beat the challenge of {moves} in {time}!</source>
        <translation>Défi remporté&#xa0;: vous faites mieux que {moves} en {time}&#xa0;!</translation>
    </message>
    <message>
        <source>You beat the challenge’s {moves}, but not its {time}.</source>
        <translation>Vous battez le défi aux coups ({moves}), mais pas au temps ({time}).</translation>
    </message>
    <message>
        <source>You beat the challenge’s {time}, but not its {moves}.</source>
        <translation>Vous battez le défi au temps ({time}), mais pas aux coups ({moves}).</translation>
    </message>
    <message>
        <source>You tied the challenge of {moves} in {time}.</source>
        <translation>Vous égalez le défi&#xa0;: {moves} en {time}.</translation>
    </message>
    <message>
        <source>The challenge of {moves} in {time} stands.</source>
        <translation>Le défi de {moves} en {time} tient toujours.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}, with help.</source>
        <translation>Un ami a gagné cette donne en {moves} et {time}, avec de l’aide.</translation>
    </message>
    <message>
        <source>A friend won this deal in {moves} and {time}.</source>
        <translation>Un ami a gagné cette donne en {moves} et {time}.</translation>
    </message>
    <message>
        <source>Can you beat that?</source>
        <translation>Ferez-vous mieux&#xa0;?</translation>
    </message>
    <message>
        <source>To beat: {moves} in {time}</source>
        <translation>À battre&#xa0;: {moves} en {time}</translation>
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
        <translation>Solitaire</translation>
    </message>
    <message>
        <source>Solitaire that knows if you can still win</source>
        <extracomment>With no full stop.</extracomment>
        <translation>Le solitaire qui sait si vous pouvez encore gagner</translation>
    </message>
    <message>
        <source>solitaire;patience;cards;</source>
        <extracomment>Words that find the game in that menu, each ended by a plain semicolon. Use any number.</extracomment>
        <translation>solitaire;réussite;patience;cartes;</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>The file could not be opened: {reason}</source>
        <translation>Impossible d’ouvrir le fichier&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The picture could not be saved: {reason}</source>
        <translation>Impossible d’enregistrer l’image&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, GIF or BMP picture.</source>
        <translation>Ce n’est pas une image JPEG, PNG, WebP, GIF ou BMP.</translation>
    </message>
    <message>
        <source>The file is too large: the most is {limit} MB.</source>
        <translation>Le fichier est trop gros&#xa0;: le maximum est de {limit}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>The picture is too large, at {width} by {height}. The most is {limit} megapixels.</source>
        <translation>L’image est trop grande ({width} sur {height}). Le maximum est de {limit} mégapixels.</translation>
    </message>
    <message>
        <source>WebP can’t be read on this system. Save it as a JPEG or PNG.</source>
        <translation>Ce système ne peut pas lire le WebP. Enregistrez l’image en JPEG ou en PNG.</translation>
    </message>
    <message>
        <source>The picture is damaged, or only part of it is there.</source>
        <translation>L’image est endommagée ou incomplète.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Fondations</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Tirage par 1</translation>
    </message>
    <message>
        <source>Draw 3</source>
        <translation>Tirage par 3</translation>
    </message>
    <message>
        <source>Pictures ({patterns})</source>
        <translation>Images ({patterns})</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>Where should this picture go?</source>
        <translation>Où mettre cette image&#xa0;?</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>The cloth that the cards lie on</comment>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Card back</source>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>{name} can’t be used</source>
        <translation>Impossible d’utiliser {name}</translation>
    </message>
    <message>
        <source>The picture can’t be used</source>
        <translation>Impossible d’utiliser cette image</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Votre propre image</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>{card:the} to its foundation</source>
        <translation>{card:the} sur sa fondation</translation>
    </message>
    <message>
        <source>{card:the} onto {under:the} in column {column}</source>
        <translation>{card:the} sur {under:the}, colonne {column}</translation>
    </message>
    <message>
        <source>{card:the} to empty column {column}</source>
        <translation>{card:the} dans la colonne vide {column}</translation>
    </message>
    <message>
        <source>Turned the waste over.</source>
        <translation>Défausse retournée.</translation>
    </message>
    <message>
        <source>Turned the waste over, for pass {number} of {passes}.</source>
        <translation>Défausse retournée&#xa0;: tour {number} sur {passes}.</translation>
    </message>
    <message>
        <source>Moved {move}, turning up {card:the}.</source>
        <translation>Vous avez placé {move}, et retourné {card:the}.</translation>
    </message>
    <message>
        <source>Moved {move}, uncovering {card:the}.</source>
        <translation>Vous avez placé {move}, et dégagé {card:the}.</translation>
    </message>
    <message>
        <source>Moved {move}.</source>
        <translation>Vous avez placé {move}.</translation>
    </message>
    <message>
        <source>Drew {0:the}.</source>
        <translation>Vous avez pioché {0:the}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the}.</source>
        <translation>Vous avez pioché {0:the}, sur {1:the}.</translation>
    </message>
    <message>
        <source>Drew {0:the}, over {1:the} and {2:the}.</source>
        <translation>Vous avez pioché {0:the}, sur {1:the} et {2:the}.</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %n more move(s).</source>
        <translation>
            <numerusform>Partie terminée en %n coup de plus.</numerusform>
            <numerusform>Partie terminée en %n coups de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n safe card(s) went home.</source>
        <translation>
            <numerusform>%n carte sûre est montée.</numerusform>
            <numerusform>%n cartes sûres sont montées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turning the waste over cost %n point(s).</source>
        <translation>
            <numerusform>Retourner la défausse a coûté %n point.</numerusform>
            <numerusform>Retourner la défausse a coûté %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bringing a card back down cost %n point(s).</source>
        <translation>
            <numerusform>Redescendre une carte a coûté %n point.</numerusform>
            <numerusform>Redescendre une carte a coûté %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Took back Finish.</source>
        <translation>Commande Terminer annulée.</translation>
    </message>
    <message>
        <source>Took back a draw.</source>
        <translation>Tirage annulé.</translation>
    </message>
    <message>
        <source>Took back a move: {move}.</source>
        <translation>Coup annulé&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Nothing is picked up.</source>
        <translation>Aucune carte en main.</translation>
    </message>
    <message numerus="yes">
        <source>Picked up {card:the} with %n card(s) on it.</source>
        <translation>
            <numerusform>Vous tenez {card:the}, avec %n carte dessus.</numerusform>
            <numerusform>Vous tenez {card:the}, avec %n cartes dessus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up {card:the}.</source>
        <translation>Vous tenez {card:the}.</translation>
    </message>
    <message>
        <source>{card:The} has no move.</source>
        <translation>{card:The} ne va nulle part.</translation>
    </message>
    <message>
        <source>{card:The} has no other move.</source>
        <translation>{card:The} ne va nulle part ailleurs.</translation>
    </message>
    <message>
        <source>Only a king can go in an empty column.</source>
        <translation>Seul un roi peut occuper une colonne vide.</translation>
    </message>
    <message>
        <source>{card:The} can’t go to its foundation yet.</source>
        <translation>{card:The} ne peut pas encore monter sur sa fondation.</translation>
    </message>
    <message>
        <source>There are no cards left to draw.</source>
        <translation>Il n’y a plus de carte à piocher.</translation>
    </message>
    <message>
        <source>No card is safe to send home.</source>
        <translation>Aucune carte ne peut monter sans risque.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>Finish needs every card face up and within reach.</source>
        <translation>Pour terminer, toutes les cartes doivent être visibles et accessibles.</translation>
    </message>
    <message>
        <source>This round is won.</source>
        <translation>Cette partie est gagnée.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>C’était le dernier tour de pioche.</translation>
    </message>
    <message>
        <source>{card:The} is on its foundation already.</source>
        <translation>{card:The} est déjà sur sa fondation.</translation>
    </message>
    <message>
        <source>Cards can’t be put on the stock or the waste.</source>
        <translation>On ne pose pas de carte sur la pioche ni sur la défausse.</translation>
    </message>
    <message>
        <source>{card:The} can’t go on {under:the}.</source>
        <translation>{card:The} ne va pas sur {under:the}.</translation>
    </message>
    <message>
        <source>{card:The} could go, but that would shift the stock’s threes.</source>
        <translation>{card:The} pourrait monter, mais cela décalerait les groupes de trois de la pioche.</translation>
    </message>
    <message>
        <source>{card:The} could go, but {other:the} may need to lie on it.</source>
        <translation>{card:The} pourrait monter, mais {other:the} aura peut-être besoin de s’y poser.</translation>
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
        <translation>Fondations&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>The foundations are empty.</source>
        <translation>Les fondations sont vides.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n carte montée</numerusform>
            <numerusform>%n cartes montées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rounds</name>
    <message>
        <source>With help: the tutor will stop you before a costly move.</source>
        <translation>Avec aide&#xa0;: le tuteur vous arrêtera avant un coup coûteux.</translation>
    </message>
    <message>
        <source>Deal {number} had only Finish to go, and counts as a win.</source>
        <translation>Il ne restait qu’à terminer la donne {number}&#xa0;: elle compte comme une victoire.</translation>
    </message>
    <message>
        <source>Your practice is waiting.</source>
        <translation>Votre entraînement vous attend.</translation>
    </message>
    <message>
        <source>Your round of deal {number} is waiting.</source>
        <translation>Votre partie de la donne {number} vous attend.</translation>
    </message>
    <message>
        <source>{deal}: {game}.</source>
        <translation>{deal}&#xa0;: {game}.</translation>
    </message>
    <message>
        <source>{deal}, as you left it.</source>
        <translation>{deal}, telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>{deal}, from the start.</source>
        <translation>{deal}, depuis le début.</translation>
    </message>
    <message>
        <source>{deal} is back, as you left it.</source>
        <translation>{deal}&#xa0;: la revoici, telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>This is practice, outside your statistics.</source>
        <translation>C’est un entraînement, hors statistiques.</translation>
    </message>
    <message>
        <source>This is practice. The unknown cards were filled in at random.</source>
        <translation>C’est un entraînement. Les cartes inconnues ont été tirées au sort.</translation>
    </message>
    <message>
        <source>This is a practice copy.</source>
        <translation>C’est une copie d’entraînement.</translation>
    </message>
    <message>
        <source>The daily deal for {day}: {game}.</source>
        <translation>La donne du {day}&#xa0;: {game}.</translation>
    </message>
    <message>
        <source>Practice, deal {number}</source>
        <translation>Entraînement, donne {number}</translation>
    </message>
    <message>
        <source>Practice table</source>
        <translation>Table d’entraînement</translation>
    </message>
    <message>
        <source>Daily deal, {day}</source>
        <translation>Donne du jour, {day}</translation>
    </message>
    <message>
        <source>no moves left</source>
        <translation>plus de coup utile</translation>
    </message>
    <message>
        <source>replaced</source>
        <comment>Of a round that can be brought back</comment>
        <translation>remplacée</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>à l’instant</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>il y a %n minute</numerusform>
            <numerusform>il y a %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>il y a %n heure</numerusform>
            <numerusform>il y a %n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>il y a %n jour</numerusform>
            <numerusform>il y a %n jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sharing</name>
    <message>
        <source>I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. {mark}. Can you beat that?</source>
        <extracomment>{mark} is “Clean”, “With help” or “Coach played”, standing alone.</extracomment>
        <translation>J’ai gagné la donne {number} du solitaire Klondike ({game}) en {moves} et {time}. {mark}. Feras-tu mieux&#xa0;?</translation>
    </message>
    <message>
        <source>{moves} (par {par})</source>
        <translation>{moves} (par&#xa0;: {par})</translation>
    </message>
    <message>
        <source>Klondike daily, {day}</source>
        <translation>Klondike du jour, {day}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stock</name>
    <message>
        <source>Spent</source>
        <comment>No pass is left. Keep it short.</comment>
        <translation>Épuisée</translation>
    </message>
    <message>
        <source>{number} of {passes}</source>
        <comment>A pass. Keep it short.</comment>
        <translation>{number} sur {passes}</translation>
    </message>
</context>
<context>
    <name>upgrading</name>
    <message>
        <source>Upgrading your saved games. This happens only once.</source>
        <translation>Mise à niveau de vos sauvegardes. Cela n’arrive qu’une fois.</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Keep drawing until {card:the} comes up.</source>
        <translation>Piochez jusqu’à ce que {card:the} sorte.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}.</source>
        <extracomment>{card} and {other} are cards, such as the 5 of hearts. A place is a card to build on.</extracomment>
        <translation>{card:The} crée une place pour {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} makes a place for {other:the}, which turns up a card in column {column}.</source>
        <translation>{card:The} crée une place pour {other:the}, dont le déplacement retourne une carte de la colonne {column}.</translation>
    </message>
    <message>
        <source>Bringing {card:the} back down makes a place for {other:the}.</source>
        <translation>Redescendre {card:the} crée une place pour {other:the}.</translation>
    </message>
    <message>
        <source>Moving {card:the} clears a place for {other:the}.</source>
        <translation>Déplacer {card:the} dégage une place pour {other:the}.</translation>
    </message>
    <message>
        <source>Moving {card:the} frees {other:the} to go home.</source>
        <translation>Déplacer {card:the} dégage {other:the}, qui peut alors monter.</translation>
    </message>
    <message>
        <source>Moving {card:the} empties a column for {other:the}.</source>
        <translation>Déplacer {card:the} vide une colonne pour {other:the}.</translation>
    </message>
    <message>
        <source>Sending {card:the} home lets {other:the} follow.</source>
        <translation>Monter {card:the} permet de monter ensuite {other:the}.</translation>
    </message>
    <message>
        <source>Taking {card:the} uncovers {other:the}, which drawing alone would not reach.</source>
        <translation>Prendre {card:the} dégage {other:the}, qu’on n’atteindrait pas en ne faisant que piocher.</translation>
    </message>
    <message>
        <source>Taking {card:the} shifts the stock, so that {other:the} comes up.</source>
        <translation>Prendre {card:the} décale la pioche, ce qui fait sortir {other:the}.</translation>
    </message>
    <message>
        <source>That leads to turning up the card under {other:the}.</source>
        <extracomment>The card under it is the face-down one that it covers.</extracomment>
        <translation>Cela mène à retourner la carte cachée sous {other:the}.</translation>
    </message>
    <message>
        <source>Playing {card:the} leads to turning up the card under {other:the}.</source>
        <translation>Jouer {card:the} mène à retourner la carte cachée sous {other:the}.</translation>
    </message>
    <message>
        <source>The better plan plays {card:the}, and turns up the card under {other:the}.</source>
        <translation>Un meilleur plan consiste à jouer {card:the} pour retourner la carte cachée sous {other:the}.</translation>
    </message>
    <message>
        <source>The card under {other:the} can be turned up afterwards.</source>
        <translation>La carte cachée sous {other:the} peut être retournée ensuite.</translation>
    </message>
    <message>
        <source>From there the round can be won.</source>
        <translation>À partir de là, la partie peut être gagnée.</translation>
    </message>
    <message>
        <source>This leads to a card that is still in the stock.</source>
        <translation>Cela mène à une carte qui est encore dans la pioche.</translation>
    </message>
    <message>
        <source>No card ever needs to lie on an ace or a 2, so {card:the} can go home.</source>
        <translation>Aucune carte n’a jamais besoin de se poser sur un as ou un 2&#xa0;: {card:the} peut donc monter.</translation>
    </message>
    <message>
        <source>Both cards that could lie on {card:the} are home, so it is safe there too.</source>
        <translation>Les deux cartes qui pourraient se poser sur {card:the} sont montées&#xa0;: cette carte peut donc monter aussi, sans risque.</translation>
    </message>
    <message>
        <source>No card needs {card:the} for a place any more, so it can go home.</source>
        <extracomment>That is, no card needs to be built on it.</extracomment>
        <translation>Plus aucune carte n’a besoin de se poser sur {card:the}, qui peut donc monter.</translation>
    </message>
    <message>
        <source>Dig the deeper column first: more cards lie under {card:the} than under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Creusez d’abord la colonne la plus profonde&#xa0;: il y a plus de cartes sous {card:the} que sous {other:the}.</translation>
    </message>
    <message>
        <source>No other card needs the place on {other:the}, so it is free to use.</source>
        <translation>Aucune autre carte n’a besoin de la place sur {other:the}&#xa0;: vous pouvez donc la prendre.</translation>
    </message>
    <message>
        <source>There is an empty column for every king that needs one, so use one.</source>
        <translation>Il y a une colonne vide pour chaque roi qui en a besoin&#xa0;: prenez-en donc une.</translation>
    </message>
    <message>
        <source>Turning up a card is worth more than keeping the place on {other:the}.</source>
        <translation>Retourner une carte vaut mieux que garder la place sur {other:the}.</translation>
    </message>
    <message>
        <source>An empty column is well spent on a king that turns up a card.</source>
        <translation>Une colonne vide est bien employée pour un roi qui retourne une carte.</translation>
    </message>
    <message>
        <source>Going home turns up a card without using a place in the columns.</source>
        <translation>Monter cette carte en retourne une autre sans prendre de place dans les colonnes.</translation>
    </message>
    <message>
        <source>This is the last pass, so take {card:the} before a draw buries it.</source>
        <translation>C’est le dernier tour&#xa0;: prenez {card:the} avant qu’un tirage ne recouvre cette carte.</translation>
    </message>
    <message>
        <source>Passes are limited, so take {card:the} while it is on top.</source>
        <translation>Les tours sont limités&#xa0;: prenez {card:the} tant que cette carte est sur le dessus.</translation>
    </message>
    <message>
        <source>Each card that goes home pays, even if the round is lost.</source>
        <translation>Chaque carte montée rapporte, même si la partie est perdue.</translation>
    </message>
    <message>
        <source>See what the stock holds first: it will come round again.</source>
        <translation>Regardez d’abord ce que contient la pioche&#xa0;: elle repassera.</translation>
    </message>
    <message>
        <source>The stock still holds cards that have not been seen.</source>
        <translation>La pioche contient encore des cartes qui n’ont pas été vues.</translation>
    </message>
    <message>
        <source>Watch for a way to move {card:the}: no column has more cards face down.</source>
        <translation>Guettez un moyen de déplacer {card:the}&#xa0;: aucune colonne n’a plus de cartes cachées que la sienne.</translation>
    </message>
    <message>
        <source>{card:The} would take the only place for {other:the}.</source>
        <translation>{card:The} prendrait la seule place pour {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would use up the place on {other:the}, which a hidden card may need.</source>
        <translation>{card:The} prendrait la place sur {other:the}, dont une carte cachée pourrait avoir besoin.</translation>
    </message>
    <message>
        <source>Moving {card:the} would dig a shallower column than the one under {other:the}.</source>
        <extracomment>The cards that lie under them are face down.</extracomment>
        <translation>Déplacer {card:the} creuserait une colonne moins profonde que celle qui est sous {other:the}.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which {other:the} needs.</source>
        <translation>{card:The} prendrait la seule colonne vide, dont {other:the} a besoin.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, but {other:the} needs the other colour.</source>
        <extracomment>{card} is a king, and {other} a queen that needs a king of the other colour.</extracomment>
        <translation>{card:The} prendrait la seule colonne vide, mais {other:the} a besoin d’un roi de l’autre couleur.</translation>
    </message>
    <message>
        <source>{card:The} would take the only empty column, which another king may need more.</source>
        <translation>{card:The} prendrait la seule colonne vide, dont un autre roi pourrait avoir davantage besoin.</translation>
    </message>
    <message>
        <source>Moving {card:the} would empty a column with no king ready to fill it.</source>
        <translation>Déplacer {card:the} viderait une colonne sans qu’aucun roi soit prêt à l’occuper.</translation>
    </message>
    <message>
        <source>Building {card:the} serves no plan yet: no column is waiting to move onto it.</source>
        <translation>Poser {card:the} ne sert encore aucun plan&#xa0;: aucune colonne n’attend de venir dessus.</translation>
    </message>
    <message>
        <source>{card:The} would cover {other:the}, which can soon go home.</source>
        <translation>{card:The} couvrirait {other:the}, qui peut bientôt monter.</translation>
    </message>
    <message>
        <source>{card:The} would go home while {other:the} may still need to lie on it.</source>
        <translation>{card:The} monterait alors que {other:the} peut encore avoir besoin de s’y poser.</translation>
    </message>
    <message>
        <source>{card:The} would go home while a hidden card may still need to lie on it.</source>
        <translation>{card:The} monterait alors qu’une carte cachée peut encore avoir besoin de s’y poser.</translation>
    </message>
    <message>
        <source>{card:The} is not yet safe at home: a card that could lie on it is still in play.</source>
        <translation>{card:The} ne peut pas encore monter sans risque&#xa0;: une carte qui pourrait s’y poser est toujours en jeu.</translation>
    </message>
    <message>
        <source>Going home, {card:the} would bury {other:the}, which has to come back down.</source>
        <translation>En montant, {card:the} couvrirait {other:the}, qui doit redescendre.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that drawing no longer reaches {other:the}.</source>
        <translation>Prendre {card:the} décalerait la pioche, si bien qu’en piochant on n’atteindrait plus {other:the}.</translation>
    </message>
    <message>
        <source>Taking {card:the} would shift the stock, so that {other:the} is not there when needed.</source>
        <translation>Prendre {card:the} décalerait la pioche, si bien que {other:the} ne serait pas là au moment voulu.</translation>
    </message>
    <message>
        <source>Taking {card:the} now would change which stock cards come up, so it is better left.</source>
        <translation>Prendre {card:the} maintenant changerait les cartes qui sortent de la pioche&#xa0;: mieux vaut s’en abstenir.</translation>
    </message>
    <message>
        <source>A draw would bury {card:the}, and drawing alone would never bring it back.</source>
        <translation>Un tirage recouvrirait {card:the}, que les tirages seuls ne ramèneraient jamais.</translation>
    </message>
    <message>
        <source>Drawing past {card:the} means waiting for another pass, and passes are limited.</source>
        <translation>Piocher en laissant passer {card:the} oblige à attendre un autre tour, et les tours sont limités.</translation>
    </message>
    <message>
        <source>See the whole stock before you take {card:the}, since that shifts the next pass.</source>
        <translation>Voyez toute la pioche avant de prendre {card:the}, car cela décale le prochain tour.</translation>
    </message>
    <message>
        <source>{card:The} comes up again in the next pass, so see the whole stock first.</source>
        <translation>{card:The} ressort au prochain tour&#xa0;: voyez donc d’abord toute la pioche.</translation>
    </message>
    <message>
        <source>That move will still be open once you have seen the whole stock, so look first.</source>
        <translation>Ce coup sera encore possible quand vous aurez vu toute la pioche&#xa0;: regardez donc d’abord.</translation>
    </message>
    <message>
        <source>Moving {card:the} can wait, so see what another move turns up first.</source>
        <translation>Déplacer {card:the} peut attendre&#xa0;: voyez d’abord ce que retourne un autre coup.</translation>
    </message>
    <message>
        <source>The order matters: play {other:the} before {card:the}.</source>
        <translation>L’ordre compte&#xa0;: jouez {other:the} avant {card:the}.</translation>
    </message>
    <message>
        <source>Turn up a card before a draw buries {card:the}, which may then have a use.</source>
        <translation>Retournez une carte avant qu’un tirage ne recouvre {card:the}, qui pourrait alors servir.</translation>
    </message>
    <message>
        <source>Moving {card:the} would turn up no card, so leave it until there is a reason.</source>
        <translation>Déplacer {card:the} ne retournerait aucune carte&#xa0;: attendez d’avoir une raison de le faire.</translation>
    </message>
    <message>
        <source>Moving {card:the} is about as good.</source>
        <translation>Déplacer {card:the} est à peu près aussi bon.</translation>
    </message>
    <message>
        <source>The moves are close.</source>
        <translation>Les coups se valent à peu près.</translation>
    </message>
    <message>
        <source>The coach can’t put the reason into words.</source>
        <translation>Le coach ne sait pas en formuler la raison.</translation>
    </message>
    <message>
        <source>Moving {card:the} turns up a card in column {column}.</source>
        <translation>Déplacer {card:the} retourne une carte de la colonne {column}.</translation>
    </message>
</context>
</TS>
