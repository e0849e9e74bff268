### French. Model-made from en.ftl, and not checked by a native speaker.

## This language

language-name = Français
language-called = { $tag ->
    [en] Anglais
    [de] Allemand
    [es] Espagnol
    [fr] Français
    [ja] Japonais
    [ko] Coréen
    [pt-BR] Portugais
    [ru] Russe
   *[zh-Hans] Chinois
}

## Numbers, dates and punctuation

thousands-separator = { " " }
percent = { $number } %
percent-fine = { $whole },{ $tenths } %
date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month } { $year }
month-of-year = { $month ->
    [1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
   *[12] Décembre
} { $year }
month = { $number ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
weekday = { $number ->
    [1] lu
    [2] ma
    [3] me
    [4] je
    [5] ve
    [6] sa
   *[7] di
}
date-and-time = { $date }, { $time }
seconds = { $whole },{ $tenths } s
points-won = +{ $points }
sentence = { $clause }.
paragraph = { $first } { $next }
list = { $first }, { $next }
details = { $first } · { $next }
captioned = { $caption } : { $value }
with-caveats = { $text } ({ $caveats })

## The game

title = 2048
window-title = twenty48
score = SCORE
best = RECORD
new-game = Rejouer
controls-line = Glissez avec les flèches ou { $letters }.
controls-line-rebound = Glissez avec vos touches.
controls-line-touch = Glissez le doigt pour bouger les tuiles.
controls-line-arrows = Appuyez sur une flèche pour glisser.
game-over = Partie finie
move-count = Coups : { $moves }
you-win = { $tile } atteint !
rule-line = Les tuiles égales fusionnent.
goal-line = Fusionnez les tuiles égales jusqu'à { $tile }.
to-beat = À BATTRE
keep-going = Continuer
back = Retour

## Boards and options

bad-row-count = une grille a de 2 à 8 lignes, séparées par « / », « ; » ou des sauts de ligne, mais celle-ci en a { $rows }
bad-row-length = la ligne { $row } de la grille a une longueur de { $cells } au lieu de { $columns }
bad-shape = une grille a de 2 à 8 colonnes et au moins 8 cases, mais celle-ci fait { $rows }×{ $columns }
board-too-long = c'est bien trop long pour être une grille
bad-hex-digits = une grille en hexadécimal a un chiffre par case, zéros initiaux compris, mais celle-ci en a { $digits }
hex-pattern = c'est un motif de solveur, où chaque f est une tuile bloquée. Écrivez les vraies tuiles à leur place
blank-heading = la première ligne du tableau est vide et peut être un en-tête ou une ligne de la grille. Mettez 0 dans ses cases ou retirez-la
read-as-exponents = Les nombres ont été lus comme des exposants : 1 donne 2, et 11 donne 2048.
read-blank-column = Une colonne est vide sur chaque ligne : ce sont des cases vides, ou rien.
read-other-lines = Certaines lignes du texte ont été ignorées.
read-digit-order = Le premier chiffre est pris pour la case en haut à gauche, mais certains programmes commencent en bas à droite.
read-digit-count = Chaque chiffre est pris pour une case. Pour 4×4, ajoutez des zéros au début pour en avoir 16.
read-walls = Les lignes et colonnes remplies de f sont prises pour des murs.
read-as = La grille est lue ainsi : { $board }.
cell-not-a-number = ligne { $row }, colonne { $column } de la grille : « { $typed } » n'est pas un nombre (écrivez 0 ou . pour une case vide)
cell-not-a-tile = ligne { $row }, colonne { $column } de la grille : « { $typed } » n'est pas une tuile (2, 4, 8, 16 et ainsi de suite)
cell-too-large = ligne { $row }, colonne { $column } de la grille : « { $typed } » dépasse la plus grande tuile que l'on peut saisir, 1073741824
board-has-no-tile = la grille n'a aucune tuile, donc aucun coup n'est possible
bad-size = size : « { $typed } » n'est pas une taille comme 4 ou 3x4. Chaque côté va de 2 à 8, avec au moins 8 cases en tout
bad-seed = seed : « { $typed } » n'est pas un entier de 0 à 18446744073709551615
bad-opening-tiles = opening-tiles : « { $typed } » n'est ni 1 ni 2
bad-fours = fours : « { $typed } » n'est ni 10 ni 20
size-differs-from-board = size vaut { $size }, mais la grille fait { $board }
bad-language = lang : « { $typed } » ne figure pas parmi { $tags }
bad-move-letter = coup { $number } : « { $typed } » n'est pas L, R, U ou D
on-line = ligne { $line } : { $error }

## Starting the window

built-without-window = cette version n'a pas de fenêtre ; pour jouer, compilez avec les fonctionnalités par défaut, ou consultez --help
no-display = aucun affichage n'a pu être ouvert. Lancez twenty48 dans une session graphique (DISPLAY ou WAYLAND_DISPLAY doit en désigner une), ou consultez --help pour les commandes qui s'en passent
no-gpu = aucun GPU utilisable n'a été trouvé. Installez ou mettez à jour un pilote Vulkan, OpenGL, Metal ou DirectX 12 (sous Debian et Ubuntu, mesa-vulkan-drivers fonctionne aussi sans GPU)
missing-library = il manque une bibliothèque système. Sous Debian et Ubuntu, installez libxkbcommon-x11-0, libxcursor1 et libxi6 ({ $detail })
gpu-failed = le GPU ou l'affichage a cessé de fonctionner. Relancez twenty48

## For screen readers

board = Grille
empty-cell = vide
board-rows = { $first } ; { $next }
card-lines = { $first }. { $next }
said-score = Score : { $score }.
said-merge = Fusion en { $value }.
said-new-tile = Nouveau { $value } en ligne { $row }, colonne { $column }.
said-blocked = Rien ne bouge dans ce sens.
said-undone = Coup annulé.
said-help-offer = Avec de l'aide, cette partie ne comptera pas pour votre record. Entrée accepte, un coup refuse.
said-new-board = Nouvelle grille.
said-autoplay-started = Le coach joue. Appuyez sur une touche pour l'arrêter.
said-autoplay-stopped = Le coach s'est arrêté.

## The web page

bad-address = les options de cette adresse ont été ignorées : { $error }
web-description = Faites glisser les tuiles, fusionnez celles de même valeur et atteignez 2048. Fonctionne hors ligne.
web-loading = Chargement du jeu
web-starting = Démarrage
web-retry = Réessayer
web-no-script = Le jeu a besoin de JavaScript. Activez-le, puis rechargez cette page.
web-too-old = Ce navigateur est trop ancien pour le jeu. Mettez-le à jour, ou utilisez l'un de ceux-ci :
web-sandboxed = Le cadre de ce site empêche le jeu de fonctionner. Ouvrez-le directement à cette adresse :
web-download-failed = Le jeu n'a pas pu être téléchargé. Vérifiez votre connexion.
web-download-stalled = Le téléchargement est resté bloqué trop longtemps.
web-download-refused = Le site n'a pas envoyé le jeu en entier.
web-crashed = Le jeu a rencontré une erreur et s'est arrêté.
web-grid-help = Les flèches lisent maintenant les cases, et les lettres font glisser les tuiles. Échap ou un clic pour en sortir.
web-copy-by-hand = Copiez ceci :
web-paste-by-hand = Collez un code ou un lien :
web-done = Terminé
picked-file-unreadable = ce fichier n'a pas pu être lu

## Undo, the menu and the rules

undo = Annuler
redo = Rétablir
best-assisted = RECORD*
assisted-line = *Les parties aidées ({ $marks }) ont leur propre record.
said-first-help = Cette partie compte désormais pour un record à part, RECORD*.
help-costs = Ne comptera pas pour le record
help-accept = Oui
help-decline = Continuer sans aide
seen-line = *Vous avez déjà vu ces tuiles : pas de record pour cette partie.
typed-line = *Pas de record pour une partie lancée sur une grille saisie.
imported-line = *Pas de record pour une partie importée.
old-game-kept = Votre dernière partie est gardée dans Menu, Historique.
menu = Menu
this-game = Cette partie
menu-daily = Chaque jour, les mêmes tuiles pour tous
menu-daily-done = Fini pour aujourd'hui. Voir le résultat
menu-rules = Nouvelle partie, grille de 2×4 à 8×8
menu-this-game = Analyser, partager ou regarder le coach
menu-practice = Leçons, vos erreurs et grilles libres
menu-history = Vos parties, import et sauvegarde
menu-progress = Vos records, et quoi améliorer
menu-help = Les règles, un conseil et les commandes
menu-settings = Langue, couleurs, son et touches
practice = Entraînement
last-shared = La dernière que vous avez ouverte
streak-of = Série { $days }
watch-coach = Regarder le coach
size-and-rules = Taille et règles
rule-size = Grille
size-other = Autre
size-rows = Lignes
size-columns = Colonnes
rule-opening-tiles = Tuiles de départ
rule-fours = Fréquence des 4
rules-goal = Atteignez { $tile } pour gagner.
rules-advanced = Règles avancées
rules-note = La partie en cours reste dans l'Historique.
start-game = Jouer
board-size = { $rows }×{ $columns }
one-in = 1 sur { $count }

## History and statistics

history = Historique
history-empty = Toutes vos parties sont gardées ici, finies ou non.
game-count = { $games ->
    [1] Une partie
    [one] { $games } partie
   *[other] { $games } parties
}
by-date = Par date
by-score = Par score
save-list = Enregistrer la liste
saved-game = Partie enregistrée
in-play = En cours
points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
status-won = Gagnée
status-drawn = Nulle
status-lost = Perdue
status-open = Inachevée
status-unfinished = inachevée
daily-of = Partie du jour ({ $date })
challenge-of = Défi : battre { $score }
two-opening-tiles = 2 tuiles de départ
more-fours = 20 % de 4
mark-undo = coup repris
mark-coach = coach
mark-typed = grille saisie
mark-import = import
mark-seen = tuiles déjà vues
assisted-by = Aidée : { $marks }
from-elsewhere = Jouée ailleurs
resume = Reprendre
delete = Effacer
delete-title = Effacer la partie ?
delete-warning = Elle sera perdue pour de bon. Vos records sont conservés.
delete-daily = C'est votre partie du jour. Sans elle, ce jour ne comptera pas pour votre série.
delete-keep = La garder
delete-confirm = Oui, l'effacer
statistics-kind = Parties en { $board }
statistics-rules = Règles déjà jouées
best-times = Meilleurs temps
assisted = Avec aide
unassisted = Sans aide
best-score = Record
highest-tile = Tuile max
games = Parties
wins = Gagnées
no-games-yet = Pas encore de partie de ce type
scores-plot = Scores au fil du temps, jusqu'à { $highest }

## Endings, times and challenges

rank = { $games ->
    [1] Votre première partie
   *[other] { $place ->
        [1] La meilleure de vos { $games } parties
       *[other] N° { $place } de vos { $games } parties
    }
}
rank-assisted = { $games ->
    [1] Votre première partie aidée
   *[other] N° { $place } sur { $games } parties aidées
}
played-for = Durée { $time }
show-cause = Montrer
splits = Temps pour chaque grande tuile
time-plot = Où est passé le temps, { $time } en tout
slowest-move = Coup le plus lent : { $time }
send-back = Riposter
rivalry-won = Vous gagnez, { $yours } à { $theirs }.
rivalry-lost = Votre adversaire gagne, { $theirs } à { $yours }.
rivalry-drawn = Égalité, { $yours } partout.
split = { $tile } en { $time }
split-ahead = { $gap } d'avance
split-behind = { $gap } de retard
clock = Chrono
show = Oui
hide = Non
arrows = Flèches à l'écran
score-to-beat = Score à battre
score-to-beat-assisted = Score à battre (avec aide)
challenge-about = Vous recevez les mêmes tuiles que votre adversaire, en { $rules }.
challenge-answered = Votre défi a été relevé
they-had-help = L'autre partie était avec aide.
your-score = Vous
their-score = Adversaire
challenge-accept = Accepter
challenge-again = Les rejouer
challenge-seen = Vous avez déjà vu ces tuiles : les rejouer ne compte pas pour le record.
shared-board = Grille partagée
keep-dead-game = Ajouter à l'Historique
game-filed = La partie est gardée dans l'historique.

## The daily game

daily = Partie du jour
daily-about = Le { $date }, tout le monde reçoit les mêmes tuiles. Atteignez 2048 ou jouez jusqu'au bout pour prolonger votre série.
daily-line = Partie du jour ({ $date }).
daily-line-repeat = Vous avez déjà joué ces tuiles : cette partie est un entraînement.
daily-line-late = La date de cette partie du jour est passée : elle ne compte plus.
attempt-repeat = rejouée
attempt-late = en retard
daily-first-result = Votre résultat : { $points }, tuile { $tile }
daily-play = Jouer aujourd'hui
daily-return = Retour à la partie
daily-leave = Partie normale
daily-today = Partie d'aujourd'hui
daily-spoiler = Jouez d'abord ces tuiles vous-même. Si vous regardez ou gardez cette partie, ce jour ne comptera plus pour votre série.
daily-copy = Partager
daily-see = Voir la partie
calendar = Jours passés
calendar-about = Chaque jour montre votre plus grande tuile. Un jour joué en retard porte un * et ne compte pas pour la série.
month-before = Mois précédent
month-after = Mois suivant
daily-result-button = Résultat
daily-result = { $moves ->
    [one] twenty48 du { $date } : { $points }, tuile { $tile }, { $moves } coup, série { $streak }
   *[other] twenty48 du { $date } : { $points }, tuile { $tile }, { $moves } coups, série { $streak }
}
streak = Série
days-finished = Jours terminés

## Sharing

share = Partager
share-whole = Toute la partie
share-whole-about = Tous les coups, pour la revoir ou la continuer ailleurs.
share-challenge = Un défi
share-challenge-about = Les mêmes tuiles, avec votre score à battre.
copy-link = Copier lien
copy-code = Copier code
save-file = Enregistrer
copied = Copié.
not-copied = le presse-papiers est inaccessible. Enregistrez plutôt un fichier
file-saved = Enregistré sous { $path }
file-not-saved = le fichier n'a pas pu être enregistré : { $error }
import = Ouvrir la partie de quelqu'un
import-and-backup = Import et sauvegarde
import-about = Collez le code ou le lien d'une partie, ou déposez son fichier sur cette fenêtre. Votre partie reste telle quelle.
import-formats = Autres formats acceptés : { $formats }.
paste = Coller
pick-file = Choisir un fichier
no-file-dialog = il n'y a ici aucun sélecteur de fichiers, et aucun fichier de ce type dans { $folder }. Déposez-en un sur cette fenêtre
nothing-to-paste = le presse-papiers ne contient pas de texte
opening = Ouverture de la partie : { $percent } %
shared-game = Partie partagée
challenge = Défi
play-same-tiles = Jouer les mêmes tuiles
add-and-resume = Garder et continuer
own-game-stays = Quel que soit votre choix, votre partie reste dans l'Historique.

## Records that cannot be read

formats = replays de 2048verse et 2048next, .game2048.json d'andstatus et gameState du jeu d'origine
not-a-record = ce n'est ni un enregistrement, ni un code, ni un lien twenty48. Les autres formats acceptés sont { $formats }
unsupported-size = la partie se joue sur une grille de { $rows }×{ $columns }. Chaque côté doit aller de 2 à 8, avec au moins 8 cases en tout
stray-character = le replay 2048verse contient un caractère impossible dans ce format. Il a peut-être été enregistré avec un mauvais encodage
other-rules = la partie suit d'autres règles, par exemple avec une autre chance de 4, des coups en diagonale ou d'autres tuiles
analysis-is-no-game = c'est une analyse au format de 2048EndgameTablebase, et non une partie. Ouvrez l'enregistrement de la partie elle-même
illegal-tile = { $number ->
    [0] la partie ne commence pas par une ou deux tuiles 2 ou 4, chacune sur sa case
   *[other] après le coup { $number }, la partie n'a pas exactement un nouveau 2 ou 4 sur une case vide
}
ends-elsewhere = les coups de la partie ne mènent pas à sa dernière grille, il en manque donc
only-last-board = Il manque des coups dans le fichier, comme après des annulations. Seule sa dernière grille est ouverte.
only-last-moves = Il manque des coups dans le fichier, comme après des annulations. Seule la fin est ouverte. Coups : { $moves }.
half-score = Ce programme compte moitié moins de points, donc le score est ici le double.
bad-gzip = le fichier gzip est endommagé ou tronqué
record-too-large = cela dépasse la limite de 64 Mo
record-too-long = l'enregistrement dépasse la limite de 10 millions de coups
record-cut-off = l'enregistrement est tronqué
record-malformed = l'enregistrement est mal formé à la ligne { $line }, colonne { $column }
record-lacks-field = l'enregistrement n'a pas de champ « { $name } » valide
record-from-newer-version = l'enregistrement nécessite une version plus récente de twenty48
code-cut-off = le code est tronqué ou modifié : il est plus court qu'il ne l'indique
code-altered = le code a été modifié : sa somme de contrôle ne correspond pas
code-invalid = le code décrit une grille impossible
illegal-move = le coup { $number } de l'enregistrement ({ $letter }) est impossible : aucune tuile ne peut glisser dans ce sens
file-unreadable = impossible de lire { $path } : { $error }

## Saving

not-saved = Non enregistré
not-saved-line = Cette partie n'est pas enregistrée. Faites une sauvegarde.
not-saved-because = Votre partie n'est pas enregistrée : { $error }.
saved-again = Tout est de nouveau enregistré.
old-game-not-saved = Votre dernière partie n'a pas pu être enregistrée. Elle reste dans l'Historique tant que twenty48 est ouvert.
unsaved-games = { $games ->
    [1] Une partie n'est pas enregistrée et sera perdue si vous quittez maintenant.
   *[other] { $games } parties ne sont pas enregistrées et seront perdues si vous quittez maintenant.
}
saving-fails = L'enregistrement échoue : { $error }. Il est retenté à quelques secondes d'intervalle.
copy-unsaved = { $games ->
    [one] La copier en texte
   *[other] Les copier en texte
}
copy-unsaved-about = Gardez le texte copié où vous voulez, et collez-le plus tard dans twenty48.
leave-title = Vraiment quitter ?
leave-stay = Continuer
leave-anyway = Quitter
left-unsaved = { $games ->
    [1] une partie n'a pas pu être enregistrée : { $error }. Ouvrez son code avec twenty48 --open CODE
   *[other] { $games } parties n'ont pas pu être enregistrées : { $error }. Ouvrez chaque code avec twenty48 --open CODE
}
not-deleted = la partie n'a pas pu être effacée : { $error }
browser-storage-refused = le stockage du navigateur est plein ou bloqué
save-missing = aucune partie enregistrée n'a été trouvée
deleted-elsewhere = cette partie a été effacée hors de cette fenêtre. Continuer à jouer l'enregistre de nouveau
save-damaged = la partie enregistrée est endommagée
save-set-aside = un enregistrement endommagé a été mis de côté, et vos autres parties sont intactes
save-from-newer-version = un enregistrement vient d'une version plus récente de twenty48 et a été laissé tel quel
save-unreadable = un enregistrement n'a pas pu être lu : { $error }

## Backups

back-up = Sauver
open-own-tab = Ouvrir dans un onglet
backup-about = Une sauvegarde réunit dans un seul fichier vos parties, records, séries, énigmes et réglages.
backup-save = Sauvegarder
restore-about = La restauration ajoute les parties d'une sauvegarde à celles qui sont ici. Rien n'est perdu, ni d'un côté ni de l'autre.
restore-pick = Restaurer une sauvegarde
restoring = Restauration en cours : { $percent } %
restored-added = { $games ->
    [0] La sauvegarde n'a ajouté aucune partie.
    [1] La sauvegarde a ajouté une partie.
   *[other] La sauvegarde a ajouté { $games } parties.
}
restored-already-here = { $games ->
    [1] Une partie était déjà là.
   *[other] { $games } parties étaient déjà là.
}
restored-deleted = Supprimées ici depuis, et non rétablies : { $games }.
restored-old-deletions = Seules vos 1000 dernières suppressions sont retenues, donc des parties effacées avant ont pu revenir.
restored-damaged = Endommagé avant la sauvegarde : { $files }.
restored-left-out = { $games ->
    [1] Une partie n'existe que dans la sauvegarde : gardez le fichier.
   *[other] { $games } parties n'existent que dans la sauvegarde : gardez le fichier.
}
restored-newer-parts = Certaines données nécessitent une version plus récente de twenty48 : gardez le fichier.
restore-stopped = Tout n'a pas pu être enregistré : { $error }.
not-a-backup = ce n'est pas une sauvegarde twenty48
game-is-no-backup = c'est une partie, pas une sauvegarde. Ouvrez-la avec twenty48 --open FILE
backup-is-no-game = c'est une sauvegarde, pas une partie. Restaurez-la avec twenty48 restore FILE
backup-too-large = la sauvegarde dépasse la limite de 64 Mo
backup-too-many-files = la sauvegarde dépasse la limite de 200 000 fichiers
backup-cut-off = la sauvegarde est tronquée, donc rien n'a été restauré
backup-damaged = la sauvegarde est endommagée, donc rien n'a été restauré
backup-from-newer-version = la sauvegarde nécessite une version plus récente de twenty48, donc rien n'a été restauré
backup-incomplete = il manque à la sauvegarde un élément qui n'a pas pu être lu : { $error }
backup-has-damage = la sauvegarde contient tout, mais ceci est endommagé et ne pourra pas être restauré en entier : { $files }
nothing-to-back-up = il n'y a rien à sauvegarder
storage-erased-when-unused = Safari efface vos parties après une semaine d'absence. Sauvegardez-les.
storage-starts-empty = Vos parties sont restées dans Safari. Sauvegardez-les là-bas, restaurez-les ici.
storage-erased-on-quit = Dans ce site, Safari efface vos parties quand il se ferme.

## The coach

hint = Indice
hint-line = Glissez { $way } : cela { $merit }.
hint-waiting = Le coach réfléchit…
show-win = Voir le gain assuré
autoplay = Jeu auto
autoplay-line = Le coach joue. Appuyez sur une touche ou sur l'écran pour l'arrêter.
autoplay-stop = Stop
pace = Vitesse : { $pace }
pace-slow = Lente
pace-brisk = Vive
pace-fast = Rapide
pace-fastest = Max
coach-failed = le coach n'a pas pu démarrer
coach-lacks-files = Les fichiers du coach pour cette grille n'ont pas pu être téléchargés. Il ne connaît pas les chances, seulement le risque de perdre bientôt
cancel = Annuler

## Why one move is better than another

way = { $direction ->
    [left] à gauche
    [right] à droite
    [up] en haut
   *[down] en bas
}
row-along = { $wall ->
    [left] colonne de gauche
    [right] colonne de droite
    [up] rangée du haut
   *[down] rangée du bas
}
chance-tiny = <1 %
chance-club = Chance qu'un joueur de club simulé atteigne { $tile }
chance-expert = Chance qu'un expert simulé atteigne { $tile }
chance-engine = Chance que l'ordinateur atteigne { $tile }
chance-perfect = Chance exacte d'atteindre { $tile } en jouant parfaitement
chance-unknown = Aucune chance n'est connue ici. Les coups sont notés selon le risque de perdre bientôt
chance-past-largest = Vous avez atteint la plus grande tuile possible sur ce plateau
grade-best = Idéal
grade-good = Bon
grade-slip = Écart
grade-mistake = Erreur
grade-blunder = Gaffe
grade-autoplay = Jeu auto
formation-block = Bloc
formation-snake = Serpent
plan = { $formation }, { $tile } en construction
verdict = « { $way } » { $reason }.
merit-only = reste le seul coup possible
merit-makes = forme le { $tile }
merit-certain = assure le { $tile } en { $moves } coups au plus
merit-as-good = vaut à peu près « { $best } »
merit-safer = réduit le risque de perdre bientôt
merit-corner = garde votre { $tile } dans son coin
merit-leaves-corner = vaut la peine de sortir votre { $tile } du coin
merit-row = préserve votre { $row }
merit-unforced = risque moins un coup forcé { $slide }
merit-return = place votre { $tile } dans un coin
merit-untrapped = ne laisse aucun { $tile } enfermé
merit-merge = fusionne deux { $tile }
merit-line-up = laisse deux { $tile } alignés
merit-room = laisse plus de place
merit-formation = laisse vos tuiles fixes en place
merit-chain = place votre { $tile } à côté de votre { $larger }
merit-chance = offre la meilleure chance d'atteindre { $tile }
merit-engine = est le choix de l'ordinateur
flaw-risk = risque de faire perdre en { $moves } coups ou moins ({ $chance })
flaw-corner = sort votre { $tile } de son coin
flaw-row = casse votre { $row }
flaw-forced = expose à un coup forcé { $slide } ({ $chance })
flaw-return = laisse votre { $tile } hors du coin
flaw-trapped = laisse un { $tile } enfermé entre de plus grandes tuiles
flaw-merge = manque la fusion de vos deux { $tile }
flaw-line-up = laisse vos deux { $tile } séparés
flaw-room = laisse moins de place
flaw-formation = déplace vos tuiles fixes
flaw-chain = laisse votre { $tile } à l'écart de votre { $larger }
flaw-chance = réduit la chance d'atteindre { $tile }
pattern-corner-given-up = votre plus grande tuile a quitté son coin
pattern-forced-slide = vous risquiez de n'avoir qu'un mauvais coup
pattern-row-broken = vous avez cassé la rangée de grandes tuiles
pattern-return-missed = votre plus grande tuile est restée hors du coin
pattern-tile-trapped = une petite tuile s'est coincée entre des grandes
pattern-merge-missed = vous avez manqué une fusion
pattern-rescue-missed = vous avez manqué un coup plus sûr
pattern-crowding = vous avez laissé la grille se remplir
pattern-disorder = vos tuiles se sont mélangées
pattern-bad-luck = la nouvelle tuile est mal tombée
pattern-slow-decline = la grille s'est remplie peu à peu
pattern-good-move = Bien vu

## The review of a game

turning-point = Tournant
lost-at = Perdue au coup { $number } : { $pattern }
mistake-count = { $count ->
    [0] Aucune erreur nette
    [1] Une erreur à étudier
   *[other] { $count } erreurs à étudier
}
no-moves-to-review = Aucun coup n'a été joué
review-lacks-files = Le coach n'a pas ses fichiers
chance-plot = La chance d'atteindre la prochaine grande tuile, du premier au dernier coup
accuracy = Précision
standard-beginner = Débutant
standard-fair = Correct
standard-good = Bon
standard-excellent = Excellent
luck = Chance
luck-good = Bonne
luck-average = Moyenne
luck-bad = Mauvaise
moment-risk = « { $played } » risquait de faire perdre en { $moves } coups ou moins ({ $chance }, contre { $against } en jouant { $other }).
moment-forced = « { $played } » exposait à un coup forcé { $slide } ({ $chance }, contre { $against } en jouant { $other }).
moment-corner = « { $played } » a sorti votre { $tile } de son coin. « { $better } » l'y aurait laissé.
moment-row = « { $played } » a cassé votre { $row }. « { $better } » l'aurait préservée.
moment-return = « { $played } » a laissé votre { $tile } hors du coin. « { $better } » l'y aurait placé.
moment-trapped = « { $played } » a laissé un { $tile } enfermé entre de plus grandes tuiles. « { $better } » aurait évité cela.
moment-merge = « { $played } » a laissé passer une fusion. « { $better } » aurait réuni vos deux { $tile }.
moment-line-up = « { $played } » a laissé vos deux { $tile } séparés. « { $better } » les aurait alignés.
moment-room = « { $played } » a encombré la grille : { $cells ->
    [one] { $cells } case vide
   *[other] { $cells } cases vides
}, contre { $against } en jouant { $other }.
moment-formation = « { $played } » a déplacé vos tuiles fixes. « { $better } » les aurait laissées en place.
moment-chain = « { $played } » a laissé votre { $tile } à l'écart de votre { $larger }. « { $better } » les aurait mis côte à côte.
moment-chance = « { $played } » a réduit la chance d'atteindre { $tile } ({ $chance }, contre { $against } en jouant { $other }).
moment-good-move = « { $played } » était le seul bon coup dans cette mauvaise passe : il { $merit }.
moment-slow-decline = Cette partie ne s'est pas perdue sur un seul coup ni sur une seule tuile. À partir d'ici, la grille s'est peu à peu remplie de tuiles impossibles à fusionner.
outcome-forced = C'est arrivé.
outcome-forced-into-row = C'est arrivé, et un { $tile } s'est glissé dans votre { $row }.
outcome-not-forced = Vous l'avez échappé belle.
outcome-corner-taken = Un { $tile } a pris sa place.
outcome-row-entered = Un { $tile } s'y est glissé.
outcome-never-returned = Il n'y est jamais revenu.
outcome-lost = { $moves ->
    [0] La tuile suivante a mis fin à la partie.
    [1] La partie a pris fin un coup plus tard.
   *[other] La partie a pris fin { $moves } coups plus tard.
}
luck-sound = « { $played } » était un bon coup.
luck-ended = Le nouveau { $tile } a mis fin à la partie (le risque était de { $chance }).
luck-forced = Le nouveau { $tile } a forcé un coup { $slide } (le risque était de { $chance }).
luck-corner = Le nouveau { $tile } est tombé dans votre coin (le risque était de { $chance }).
luck-fell-badly = Le nouveau { $tile } était l'une des pires tuiles possibles.

## The analysis screen

analyse = Analyser
analysis = Analyse
watch = Revoir et analyser
move-of = Coup { $number } sur { $moves }
last-board = Grille finale
last-board-over = Les points de la courbe marquent les moments clés.
last-board-open = Pour un conseil sur la grille finale, continuez la partie et demandez un indice.
replay-position = Coup
replay-speed = Vitesse
play = Lecture
pause = Pause
step-back = Reculer
step-forward = Avancer
previous-moment = Moment précédent
next-moment = Moment suivant
speed = { $times }×
play-on = Continuer
reviewing = Bilan de la partie : { $percent } %
review-stop = Arrêter le bilan
review-start = Faire le bilan
ellipsis = …
way-played = { $way } (joué)
way-blocked = Rien ne bouge
autoplay-move = Le jeu automatique joue ce coup. Il vise le plus de points, ce que ces chiffres ne mesurent pas.
trying = Essai de coups
moves-tried = { $moves ->
    [0] Glissez pour essayer
    [1] Un coup essayé
   *[other] { $moves } coups essayés
}
trying-note = Ici, les nouvelles tuiles sont aléatoires et rien n'est enregistré.
trying-over = Annulez, et essayez autre chose.
trying-return = Retour à la partie
chance-of-tile = Chance d'atteindre { $tile }
count-of = { $count } sur { $total }

## Setting up a board

editor = Créer une grille
editor-about = Analysez une grille, ou suivez une partie jouée ailleurs.
editor-cell = Ligne { $row }, colonne { $column } : { $tile }
editor-stuck = Aucun coup possible sur cette grille
editor-empty = Vide
editor-double = ×2
editor-play = Jouer
follow = Suivre une partie
follow-first = Jouez ici le même coup que dans votre autre partie.
follow-edit = Corriger la grille
follow-on = Reprendre le suivi
follow-place = Placez la nouvelle tuile
follow-help = Touchez sa case pour un 2, puis encore pour un 4. Ou choisissez-la avec les flèches et tapez 2 ou 4.
editor-clear = Vider
editor-help = Touchez une case, puis sa tuile. Ou tapez chaque nombre, puis Espace pour la case suivante. Coller des nombres remplit toute la grille.

## Puzzles

puzzles-own = Vos erreurs
puzzles-own-about = Des grilles tirées de vos parties, et les leçons ratées.
puzzles-none-yet = Jouez une partie jusqu'au bout, et vos erreurs arriveront ici.
puzzles-due = { $count } à refaire
drills = Finales
drills-about = Formez une tuile géante sans déplacer les grandes.
drill-task = Créez un second { $tile }. Leur fusion lance une chaîne jusqu'à { $target }.
drill-task-single = Formez un second { $tile } et fusionnez les deux.
drill-again = Recommencer
drill-mend = Remettez les grandes tuiles en place, ou recommencez.
drill-broken = La formation est brisée
drill-mistake = Dernière erreur
lessons = Leçons
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
puzzle-own = De votre partie
puzzle-again = Second essai
puzzle-task = Jouez le meilleur coup
puzzle-own-task = Cette grille vous a déjà joué un tour. Tout coup aussi bon que celui du coach est accepté.
puzzle-show = Voir la solution
puzzle-right = Correct
puzzle-wrong = Pas cette fois
puzzle-answer = La solution
puzzle-next = Suivant
round-over = Fin de la manche
round-result = { $result } au premier essai
round-missed = { $missed ->
    [0] Un sans-faute.
    [1] L'énigme ratée reviendra plus tard.
   *[other] Les énigmes ratées reviendront plus tard.
}
round-done = Fini
round-more = Autre manche
lesson-corner = Garder le coin
lesson-row = Garder la rangée
lesson-forced = Garder un coup sûr
lesson-return = Reprendre le coin
lesson-trapped = Libérer les tuiles
lesson-merge = Trouver la fusion
lesson-rescue = Trouver l'issue
rule-corner = La place de votre plus grande tuile est dans un coin. Laissez-la là.
rule-row = N'éloignez jamais vos grandes tuiles de leur bord.
rule-forced = Trois rangées pleines sans fusion vous forcent à glisser dans le mauvais sens.
rule-return = Ramenez votre plus grande tuile avant qu'une nouvelle ne prenne sa place.
rule-trapped = Une petite tuile entourée de grandes ne peut fusionner avec rien.
rule-merge = Placez côte à côte les tuiles égales, les plus grandes d'abord.
rule-rescue = Sur une grille pleine, demandez-vous quels coups chaque nouvelle tuile vous laisserait.

## Habits and progress

progress = Progrès
habit = Votre habitude
habit-count = { $losses ->
    [1] { $habit } lors de votre dernière défaite.
   *[other] { $habit } dans { $count } de vos { $losses } dernières défaites.
}
habit-in-games = { $habit } dans { $count } de ces { $games } parties.
habit-corner = Vous n'avez pas gardé votre plus grande tuile dans un coin
habit-row = Vous avez cassé votre grande rangée
habit-forced = Un coup forcé a cassé votre grande rangée
habit-return = Vous avez manqué l'occasion de reprendre le coin
habit-trapped = Une petite tuile enfermée a encombré votre grille
habit-merge = Une fusion manquée a encombré votre grille
habit-rescue = Vous avez manqué l'issue d'une mauvaise passe
habit-none = Aucune habitude ne ressort de vos dernières défaites.
habit-unknown = Jouez une partie jusqu'au bout, et le coach vous dira pourquoi elle a été perdue.
habit-practise = S'entraîner
habit-reviewing = { $games ->
    [1] Encore une partie à examiner…
   *[other] Encore { $games } parties à examiner…
}
habit-unreviewed = { $games ->
    [1] Une partie n'a pas pu être examinée.
   *[other] { $games } parties n'ont pas pu être examinées.
}
progress-rates = { $games ->
    [1] Tuiles atteintes en une partie
   *[other] Tuiles atteintes en { $games } parties
}
progress-too-few = Dès quatre parties, les dernières sont comparées aux précédentes.
progress-mean = Score moyen
progress-made = Parties ayant atteint { $tile }
progress-lately = { $count } dernières
progress-before = { $count } précédentes

## Settings

settings = Réglages
settings-other = Plus
follow-system = Auto
theme = Thème
theme-light = Clair
theme-dark = Sombre
theme-high-contrast = Contraste
motion = Animation
motion-off = Non
motion-slow = Lente
motion-normal = Normale
motion-fast = Rapide
sound = Son
mute = Muet
sound-is-on = Son activé.
sound-is-off = Son coupé.
full-screen = Plein écran
built-without-gamepads = Cette version ne gère pas les manettes. Pour les activer, compilez avec --features gamepad.

## Choosing a language

language = Langue
language-of-system = Auto : { $language }
language-coming = Chargement : { $language }…
language-note = Les traductions ont été faites par un modèle d'IA, et aucun locuteur natif ne les a relues.
language-not-fetched = la langue « { $language } » n'a pas pu être téléchargée. Vérifiez votre connexion, puis choisissez-la de nouveau
language-lacks-font = aucune police n'a été trouvée pour la langue « { $language } ». Installez-en une, comme Noto Sans CJK

## About

about = Infos
about-version = twenty48 { $version }
about-licence = Logiciel libre, sous licence MIT ou Apache 2.0, à votre choix.
about-parts = Réalisé avec Bevy, les polices Noto et d'autres logiciels libres, chacun sous sa propre licence.
licences = Licences
licences-not-here = Cette version a été compilée depuis le code source : les mentions de licence se trouvent dans les sources de chaque crate.
not-opened = aucun programme n'a pu ouvrir { $path }

## Keys

keys = Touches
slide-left = À gauche
slide-right = À droite
slide-up = En haut
slide-down = En bas
key-left = flèche gauche
key-right = flèche droite
key-up = flèche haut
key-down = flèche bas
key-backspace = Retour arrière
key-delete = Suppr
key-insert = Inser
key-home = Début
key-end = Fin
key-page-up = Page préc.
key-page-down = Page suiv.
key-escape = Échap
keypad-key = pavé num. { $key }
no-key = aucune
add-key = Ajouter
remove-key = Retirer { $key }
reset-keys = Tout réinitialiser
reset-keys-about = Chaque commande retrouve ses touches habituelles, et les vôtres sont oubliées.
keys-are-reset = Les touches habituelles sont rétablies.
press-a-key = Appuyez sur une touche pour « { $command } ».
fixed-keys = Échap, Tab, Entrée et Espace servent à naviguer et ne peuvent pas être choisies.
key-is-dead = Cette touche ne fait qu'ajouter un accent à la suivante. Choisissez-en une autre.
key-is-browsers = Le navigateur se réserve cette touche. Choisissez-en une autre.
keys-unknown-layout = W, A, S et D désignent les touches situées à ces emplacements sur un clavier américain : elles font glisser les tuiles, quelle que soit leur lettre. Appuyez une fois sur chacune pour voir ici vos propres lettres.
key-in-use = Touche prise
key-conflict = La touche { $key } sert à « { $other } ». La réattribuer à « { $command } » ?
key-is-last = L'autre commande n'aura alors plus de touche.
move-key = Changer

## How to play

help = Comment jouer
help-slide = Glissez, et toutes les tuiles partent dans ce sens. Un nouveau 2 ou 4 apparaît ensuite.
help-merge = Deux tuiles égales qui se rencontrent n'en font plus qu'une, dont la valeur s'ajoute à votre score.
help-corner = Gardez votre plus grande tuile dans un coin, et la deuxième à côté. Évitez de glisser à l'opposé de ce bord.
help-goal = Atteignez { $tile } pour gagner, puis continuez si vous le voulez. La partie est finie quand plus rien ne peut bouger.
help-saving = Chaque coup est enregistré. Les parties avec annulation ou aide du coach ont leurs propres records.
help-pointer-heading = Tactile et souris
help-pointer = Glissez avec le doigt ou la souris, n'importe où dans la fenêtre.
help-arrows = Si vous ne pouvez ni glisser ni utiliser les touches, affichez quatre flèches à toucher ou à cliquer.
help-screen-keys = Tab et les flèches passent d'un bouton à l'autre, et Entrée valide. Dans une analyse, gauche et droite font défiler les coups, haut et bas passent d'un moment clé à l'autre, et un glissement du doigt ou la touche d'indice permet d'essayer des coups.
help-gamepad-heading = Manette
help-gamepad = La croix ou un stick fait glisser les tuiles. Des quatre boutons d'action, celui du bas valide, celui de droite ouvre le menu ou revient en arrière, celui de gauche annule et celui du haut donne un indice. Les boutons de tranche déplacent la sélection.
