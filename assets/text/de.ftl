### German. Model-made from en.ftl, and not checked by a native speaker.

## This language

language-name = Deutsch
language-called = { $tag ->
    [en] Englisch
    [de] Deutsch
    [es] Spanisch
    [fr] Französisch
    [ja] Japanisch
    [ko] Koreanisch
    [pt-BR] Portugiesisch
    [ru] Russisch
   *[zh-Hans] Chinesisch
}

## Numbers, dates and punctuation

thousands-separator = { "." }
percent = { $number } %
percent-fine = { $whole },{ $tenths } %
date = { $day }. { $month } { $year }
month-of-year = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
} { $year }
month = { $number ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
weekday = { $number ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
date-and-time = { $date }, { $time }
seconds = { $whole },{ $tenths } s
points-won = +{ $points }
sentence = { $clause }.
paragraph = { $first } { $next }
list = { $first }, { $next }
details = { $first } · { $next }
captioned = { $caption }: { $value }
with-caveats = { $text } ({ $caveats })

## The game

title = 2048
window-title = twenty48
score = PUNKTE
best = REKORD
new-game = Neues Spiel
controls-line = Schiebe per Pfeiltasten oder { $letters }.
controls-line-rebound = Schiebe mit deinen Tasten.
controls-line-touch = Wische, um die Kacheln zu schieben.
controls-line-arrows = Drücke einen Pfeil zum Schieben.
game-over = Spiel vorbei
move-count = Züge: { $moves }
you-win = { $tile } geschafft!
rule-line = Gleiche Kacheln verschmelzen.
goal-line = Verschmilz gleiche Kacheln bis { $tile }.
to-beat = ZIEL
keep-going = Weiterspielen
back = Zurück

## Boards and options

bad-row-count = ein Brett hat 2 bis 8 Reihen, getrennt durch „/“, „;“ oder Zeilenumbrüche, aber dieses hat { $rows }
bad-row-length = Reihe { $row } des Bretts hat die Länge { $cells } statt { $columns }
bad-shape = ein Brett hat 2 bis 8 Spalten und mindestens 8 Felder, aber dieses ist { $rows }×{ $columns }
board-too-long = das ist viel zu lang für ein Brett
bad-hex-digits = ein hexadezimales Brett hat eine Ziffer je Feld, mit allen Nullen am Anfang, aber dieses hat { $digits }
hex-pattern = das ist das Muster eines Lösers, in dem jedes f für eine feste Kachel steht. Setze die echten Kacheln ein
blank-heading = die erste Zeile der Tabelle ist leer und kann Überschrift oder Reihe sein. Schreibe 0 in ihre Felder oder entferne sie
read-as-exponents = Die Zahlen wurden als Exponenten gelesen: 1 ist eine 2, 11 ist 2048.
read-blank-column = Eine Spalte ist in jeder Zeile leer, sie kann also leere Felder meinen oder nichts.
read-other-lines = Einige Zeilen des Textes wurden übergangen.
read-digit-order = Die erste Ziffer gilt als Feld oben links, doch manche Programme beginnen unten rechts.
read-digit-count = Jede Ziffer gilt als ein Feld. Für 4×4 fülle vorn mit Nullen auf 16 Ziffern auf.
read-walls = Ganze Zeilen und Spalten aus f gelten als Wände.
read-as = Das Brett wird als { $board } gelesen.
cell-not-a-number = in Reihe { $row }, Spalte { $column } des Bretts: „{ $typed }“ ist keine Zahl (schreibe 0 oder . für ein leeres Feld)
cell-not-a-tile = in Reihe { $row }, Spalte { $column } des Bretts: „{ $typed }“ ist keine Kachel (2, 4, 8, 16 und so weiter)
cell-too-large = in Reihe { $row }, Spalte { $column } des Bretts: „{ $typed }“ liegt über der größten Kachel, die sich eingeben lässt, 1073741824
board-has-no-tile = das Brett hat keine Kachel, daher ist kein Zug möglich
bad-size = size: „{ $typed }“ ist keine Größe wie 4 oder 3x4. Jede Seite misst 2 bis 8, bei mindestens 8 Feldern
bad-seed = seed: „{ $typed }“ ist keine ganze Zahl von 0 bis 18446744073709551615
bad-opening-tiles = opening-tiles: „{ $typed }“ ist weder 1 noch 2
bad-fours = fours: „{ $typed }“ ist weder 10 noch 20
size-differs-from-board = size ist { $size }, aber das Brett ist { $board }
bad-language = lang: „{ $typed }“ ist keiner der Werte { $tags }
bad-move-letter = in Zug { $number }: „{ $typed }“ ist nicht L, R, U oder D
on-line = in Zeile { $line }: { $error }

## Starting the window

built-without-window = dieser Build hat kein Fenster; kompiliere zum Spielen mit den Standard-Features oder sieh unter --help nach
no-display = es konnte keine Anzeige geöffnet werden. Starte twenty48 in einer Desktop-Sitzung (DISPLAY oder WAYLAND_DISPLAY muss eine angeben) oder sieh unter --help nach, welche Befehle keine brauchen
no-gpu = es wurde keine nutzbare GPU gefunden. Installiere oder aktualisiere einen Treiber für Vulkan, OpenGL, Metal oder DirectX 12 (unter Debian und Ubuntu läuft mesa-vulkan-drivers auch ohne GPU)
missing-library = eine Systembibliothek fehlt. Installiere unter Debian und Ubuntu libxkbcommon-x11-0, libxcursor1 und libxi6 ({ $detail })
gpu-failed = die GPU oder die Anzeige ist ausgefallen. Starte twenty48 neu

## For screen readers

board = Brett
empty-cell = leer
board-rows = { $first }; { $next }
card-lines = { $first }. { $next }
said-score = Punkte: { $score }.
said-merge = Zu { $value } verschmolzen.
said-new-tile = Neue { $value } in Reihe { $row }, Spalte { $column }.
said-blocked = In diese Richtung bewegt sich nichts.
said-undone = Zug zurückgenommen.
said-help-offer = Mit Hilfe zählt dieses Spiel nicht für deinen Bestwert. Enter nimmt an, ein Zug lehnt ab.
said-new-board = Neues Brett.
said-autoplay-started = Der Coach spielt. Jede Taste stoppt ihn.
said-autoplay-stopped = Der Coach hat aufgehört.

## The web page

bad-address = die Optionen in dieser Adresse wurden ignoriert: { $error }
web-description = Schiebe die Kacheln, verschmilz gleiche und erreiche 2048. Läuft auch offline.
web-loading = Spiel wird geladen
web-starting = Startet
web-retry = Noch einmal
web-no-script = Das Spiel braucht JavaScript. Schalte es ein und lade die Seite neu.
web-too-old = Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm einen von diesen:
web-sandboxed = Der Rahmen dieser Website lässt das Spiel nicht laufen. Öffne es direkt unter dieser Adresse:
web-download-failed = Das Spiel konnte nicht heruntergeladen werden. Prüfe deine Verbindung.
web-download-stalled = Der Download stand zu lange still.
web-download-refused = Die Website hat das Spiel nicht vollständig gesendet.
web-crashed = Das Spiel wurde wegen eines Fehlers beendet.
web-grid-help = Die Pfeiltasten lesen jetzt die Felder vor, mit Buchstaben schiebst du. Esc oder ein Klick beendet das.
web-copy-by-hand = Kopiere das hier:
web-paste-by-hand = Füge einen Code oder Link ein:
web-done = Fertig
picked-file-unreadable = diese Datei konnte nicht gelesen werden

## Undo, the menu and the rules

undo = Rückgängig
redo = Wiederholen
best-assisted = REKORD*
assisted-line = *Spiele mit Hilfe ({ $marks }) haben einen eigenen Rekord.
said-first-help = Dieses Spiel zählt jetzt für einen eigenen Rekord: REKORD*.
help-costs = Zählt nicht für den Bestwert
help-accept = Ja
help-decline = Ohne Hilfe weiter
seen-line = *Du kennst diese Kacheln schon, daher zählt das Spiel nicht für den Rekord.
typed-line = *Ein Spiel auf einem selbst erstellten Brett zählt nicht für den Rekord.
imported-line = *Ein importiertes Spiel zählt nicht für den Rekord.
old-game-kept = Dein letztes Spiel findest du unter Menü, Verlauf.
menu = Menü
this-game = Dieses Spiel
menu-daily = Jeden Tag dieselben Kacheln für alle
menu-daily-done = Für heute erledigt. Zum Ergebnis
menu-rules = Neues Spiel auf einem Brett von 2×4 bis 8×8
menu-this-game = Analysieren, teilen oder dem Coach zusehen
menu-practice = Lektionen, deine Fehler und eigene Bretter
menu-history = Alle deine Spiele, Import und Backup
menu-progress = Deine Rekorde und was du üben kannst
menu-help = Regeln, ein Tipp und die Steuerung
menu-settings = Sprache, Farben, Ton und Tasten
practice = Üben
last-shared = Das zuletzt geöffnete
streak-of = Serie { $days }
watch-coach = Coach zusehen
size-and-rules = Größe und Regeln
rule-size = Brett
size-other = Andere
size-rows = Reihen
size-columns = Spalten
rule-opening-tiles = Startkacheln
rule-fours = Anteil neuer 4er
rules-goal = Mit { $tile } gewinnst du.
rules-advanced = Weitere Regeln
rules-note = Das laufende Spiel bleibt im Verlauf.
start-game = Start
board-size = { $rows }×{ $columns }
one-in = 1 von { $count }

## History and statistics

history = Verlauf
history-empty = Hier landet jedes deiner Spiele, ob beendet oder nicht.
game-count = { $games ->
    [one] Ein Spiel
   *[other] { $games } Spiele
}
by-date = Neueste zuerst
by-score = Beste zuerst
save-list = Liste speichern
saved-game = Spielstand
in-play = Läuft
points = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
status-won = Sieg
status-drawn = Remis
status-lost = Verloren
status-open = Offen
status-unfinished = nicht beendet
daily-of = Tagesspiel vom { $date }
challenge-of = Duell: { $score } zu schlagen
two-opening-tiles = 2 Startkacheln
more-fours = 20 % 4er
mark-undo = Zug zurückgenommen
mark-coach = Coach
mark-typed = eigenes Brett
mark-import = Import
mark-seen = bekannte Kacheln
assisted-by = Mit Hilfe: { $marks }
from-elsewhere = Anderswo gespielt
resume = Weiter
delete = Löschen
delete-title = Spiel löschen?
delete-warning = Es lässt sich nicht zurückholen. Deine Rekorde bleiben erhalten.
delete-daily = Das ist dein Tagesspiel. Ohne es zählt der Tag nicht für deine Serie.
delete-keep = Behalten
delete-confirm = Endgültig löschen
statistics-kind = Spiele auf { $board }
statistics-rules = Bisher gespielte Regeln
best-times = Bestzeiten
assisted = Mit Hilfe
unassisted = Ohne Hilfe
best-score = Rekord
highest-tile = Größte Kachel
games = Spiele
wins = Siege
no-games-yet = Noch keine Spiele dieser Art
scores-plot = Punkte im Lauf der Zeit, bis { $highest }

## Endings, times and challenges

rank = { $games ->
    [one] Dein erstes Spiel
   *[other] { $place ->
        [one] Dein bestes von { $games } Spielen
       *[other] Platz { $place } deiner { $games } Spiele
    }
}
rank-assisted = { $games ->
    [one] Dein erstes Spiel mit Hilfe
   *[other] Platz { $place } von { $games } Spielen mit Hilfe
}
played-for = Zeit { $time }
show-cause = Zeig es mir
splits = Zeit bis zu jeder großen Kachel
time-plot = Wo die Zeit blieb, insgesamt { $time }
slowest-move = Langsamster Zug: { $time }
send-back = Zurücksenden
rivalry-won = Du hast mit { $yours } zu { $theirs } gewonnen.
rivalry-lost = Du hast mit { $yours } zu { $theirs } verloren.
rivalry-drawn = Unentschieden, { $yours } für beide.
split = { $tile } nach { $time }
split-ahead = { $gap } vor Rekord
split-behind = { $gap } hinter Rekord
clock = Uhr
show = An
hide = Aus
arrows = Pfeile auf dem Bildschirm
score-to-beat = Zu schlagen
score-to-beat-assisted = Zu schlagen (mit Hilfe)
challenge-about = Du bekommst genau dieselben Kacheln wie dein Gegenüber, auf { $rules }.
challenge-answered = Antwort auf dein Duell
they-had-help = Das andere Spiel hatte Hilfe.
your-score = Du
their-score = Gegenüber
challenge-accept = Annehmen
challenge-again = Erneut spielen
challenge-seen = Du kennst diese Kacheln schon, daher zählt ein Spiel damit nicht für den Rekord.
shared-board = Geteiltes Brett
keep-dead-game = Im Verlauf behalten
game-filed = Das Spiel liegt jetzt im Verlauf.

## The daily game

daily = Tagesspiel
daily-about = Am { $date } bekommen alle dieselben Kacheln. Erreiche 2048 oder spiele bis zum Ende, um deine Serie zu halten.
daily-line = Das Tagesspiel vom { $date }.
daily-line-repeat = Du hast diese Kacheln schon gespielt, daher ist das Spiel nur zum Üben.
daily-line-late = Dieses Tagesspiel ist abgelaufen und zählt nicht mehr.
attempt-repeat = wiederholt
attempt-late = zu spät
daily-first-result = Dein Ergebnis: { $points }, Kachel { $tile }
daily-play = Tagesspiel starten
daily-return = Zurück zum Spiel
daily-leave = Neues normales Spiel
daily-today = Heutiges Spiel
daily-spoiler = Spiele diese Kacheln zuerst selbst. Hast du dieses Spiel angesehen oder behalten, zählt der Tag nicht mehr für deine Serie.
daily-copy = Ergebnis teilen
daily-see = Spiel ansehen
calendar = Frühere Tage
calendar-about = Jeder Tag zeigt deine höchste Kachel. Ein nachgeholter Tag bekommt ein * und zählt nicht für deine Serie.
month-before = Voriger Monat
month-after = Nächster Monat
daily-result-button = Ergebnis
daily-result = { $moves ->
    [one] twenty48-Tagesspiel { $date }: { $points }, Kachel { $tile }, 1 Zug, Serie { $streak }
   *[other] twenty48-Tagesspiel { $date }: { $points }, Kachel { $tile }, { $moves } Züge, Serie { $streak }
}
streak = Serie
days-finished = Tage geschafft

## Sharing

share = Teilen
share-whole = Das ganze Spiel
share-whole-about = Alle Züge, zum Ansehen oder um woanders weiterzuspielen.
share-challenge = Ein Duell
share-challenge-about = Dieselben Kacheln, mit deiner Punktzahl als Ziel.
copy-link = Link kopieren
copy-code = Code kopieren
save-file = Speichern
copied = Kopiert.
not-copied = die Zwischenablage ist nicht erreichbar. Speichere stattdessen eine Datei
file-saved = Gespeichert als { $path }
file-not-saved = die Datei konnte nicht gespeichert werden: { $error }
import = Ein fremdes Spiel öffnen
import-and-backup = Import und Backup
import-about = Füge den Code oder Link eines Spiels ein oder zieh seine Datei in dieses Fenster. Dein eigenes Spiel bleibt, wie es ist.
import-formats = Auch diese Formate lassen sich öffnen: { $formats }.
paste = Einfügen
pick-file = Datei wählen
no-file-dialog = hier gibt es keinen Dateidialog, und in { $folder } liegt keine passende Datei. Zieh eine in dieses Fenster
nothing-to-paste = die Zwischenablage enthält keinen Text
opening = Spiel wird geöffnet: { $percent } %
shared-game = Geteiltes Spiel
challenge = Duell
play-same-tiles = Dieselben Kacheln spielen
add-and-resume = Behalten und fortsetzen
own-game-stays = Dein eigenes Spiel bleibt im Verlauf, egal was du wählst.

## Records that cannot be read

formats = Replays von 2048verse und 2048next, .game2048.json von andstatus und gameState aus dem Originalspiel
not-a-record = das ist keine Aufzeichnung, kein Code und kein Link von twenty48. Außerdem öffnen lassen sich { $formats }
unsupported-size = das Spiel hat ein { $rows }×{ $columns }-Brett. Öffnen lassen sich Bretter mit Seiten von 2 bis 8 und mindestens 8 Feldern
stray-character = das 2048verse-Replay enthält ein Zeichen, das dort nicht vorkommen kann. Vielleicht wurde es in der falschen Kodierung gespeichert
other-rules = das Spiel folgt anderen Regeln, etwa mit anderer Chance auf eine 4, diagonalen Zügen oder anderen Kacheln
analysis-is-no-game = das ist eine Analyse im Format von 2048EndgameTablebase und kein Spiel. Öffne die Aufzeichnung des Spiels selbst
illegal-tile = { $number ->
    [0] das Spiel beginnt nicht mit ein oder zwei Kacheln (2 oder 4) auf je einem eigenen Feld
   *[other] nach Zug { $number } hat das Spiel nicht genau eine neue 2 oder 4 auf einem leeren Feld
}
ends-elsewhere = die Züge des Spiels führen nicht zu seiner Endstellung, es fehlen also welche
only-last-board = In der Datei fehlen Züge, etwa nach dem Zurücknehmen. Nur ihr letztes Brett wurde geöffnet.
only-last-moves = In der Datei fehlen Züge, etwa nach dem Zurücknehmen. Nur das Ende des Spiels wurde geöffnet. Züge: { $moves }.
half-score = Jenes Programm zählt halb so viele Punkte, daher ist die Punktzahl hier doppelt so hoch.
bad-gzip = die gzip-Datei ist beschädigt oder unvollständig
record-too-large = das überschreitet die Grenze von 64 MB
record-too-long = die Aufzeichnung überschreitet die Grenze von 10 Millionen Zügen
record-cut-off = die Aufzeichnung bricht vor ihrem Ende ab
record-malformed = die Aufzeichnung ist in Zeile { $line }, Spalte { $column } fehlerhaft
record-lacks-field = die Aufzeichnung hat keinen gültigen Eintrag „{ $name }“
record-from-newer-version = die Aufzeichnung braucht eine neuere Version von twenty48
code-cut-off = der Code ist unvollständig oder verändert: Er ist kürzer, als er selbst angibt
code-altered = der Code wurde verändert: Seine Prüfsumme stimmt nicht
code-invalid = der Code beschreibt ein Brett, das es nicht geben kann
illegal-move = in der Aufzeichnung ist Zug { $number } ({ $letter }) ungültig: Keine Kachel lässt sich in diese Richtung schieben
file-unreadable = die Datei { $path } lässt sich nicht lesen: { $error }

## Saving

not-saved = Ungespeichert
not-saved-line = Dieses Spiel wird nicht gespeichert. Mach ein Backup.
not-saved-because = Dein Spiel wird nicht gespeichert: { $error }.
saved-again = Alles ist wieder gespeichert.
old-game-not-saved = Dein letztes Spiel konnte nicht gespeichert werden. Es bleibt im Verlauf, solange twenty48 geöffnet ist.
unsaved-games = { $games ->
    [one] Ein Spiel ist nicht gespeichert und geht verloren, wenn du jetzt aufhörst.
   *[other] { $games } Spiele sind nicht gespeichert und gehen verloren, wenn du jetzt aufhörst.
}
saving-fails = Das Speichern schlägt fehl: { $error }. Alle paar Sekunden folgt ein neuer Versuch.
copy-unsaved = { $games ->
    [one] Als Text kopieren
   *[other] Alle als Text kopieren
}
copy-unsaved-about = Bewahre den kopierten Text irgendwo auf und füge ihn später in twenty48 ein.
leave-title = Wirklich beenden?
leave-stay = Weiterspielen
leave-anyway = Beenden
left-unsaved = { $games ->
    [one] ein Spiel konnte nicht gespeichert werden: { $error }. Öffne seinen Code mit twenty48 --open CODE
   *[other] { $games } Spiele konnten nicht gespeichert werden: { $error }. Öffne jeden Code mit twenty48 --open CODE
}
not-deleted = das Spiel konnte nicht gelöscht werden: { $error }
browser-storage-refused = der Speicher des Browsers ist voll oder gesperrt
save-missing = es wurde kein Spielstand gefunden
deleted-elsewhere = dieses Spiel wurde außerhalb dieses Fensters gelöscht. Wer weiterspielt, speichert es erneut
save-damaged = der Spielstand ist beschädigt
save-set-aside = ein beschädigter Spielstand wurde beiseitegelegt, deine anderen Spiele sind sicher
save-from-newer-version = ein Spielstand stammt aus einer neueren Version von twenty48 und blieb unverändert
save-unreadable = ein Spielstand konnte nicht gelesen werden: { $error }

## Backups

back-up = Backup
open-own-tab = In neuem Tab öffnen
backup-about = Ein Backup ist eine Datei mit all deinen Spielen, Rekorden, Serien, Rätseln und Optionen.
backup-save = Backup speichern
restore-about = Beim Einlesen kommen die Spiele eines Backups zu den vorhandenen hinzu. Auf keiner Seite geht etwas verloren.
restore-pick = Backup wiederherstellen
restoring = Backup wird eingelesen: { $percent } %
restored-added = { $games ->
    [0] Aus dem Backup kam kein Spiel hinzu.
    [one] Aus dem Backup kam ein Spiel hinzu.
   *[other] Aus dem Backup kamen { $games } Spiele hinzu.
}
restored-already-here = { $games ->
    [one] Eines war schon da.
   *[other] { $games } waren schon da.
}
restored-deleted = Seitdem hier gelöscht und nicht zurückgeholt: { $games }.
restored-old-deletions = Nur die letzten 1.000 Löschungen sind bekannt, früher gelöschte Spiele können also zurück sein.
restored-damaged = Schon vor dem Backup beschädigt: { $files }.
restored-left-out = { $games ->
    [one] Ein Spiel ist nur im Backup, behalte also die Datei.
   *[other] { $games } Spiele sind nur im Backup, behalte also die Datei.
}
restored-newer-parts = Manches braucht eine neuere Version von twenty48, behalte also die Datei.
restore-stopped = Nicht alles konnte gespeichert werden: { $error }.
not-a-backup = das ist kein Backup von twenty48
game-is-no-backup = das ist ein einzelnes Spiel und kein Backup. Öffne es mit twenty48 --open FILE
backup-is-no-game = das ist ein Backup und kein einzelnes Spiel. Stelle es mit twenty48 restore FILE wieder her
backup-too-large = das Backup überschreitet die Grenze von 64 MB
backup-too-many-files = das Backup überschreitet die Grenze von 200.000 Dateien
backup-cut-off = das Backup bricht vor seinem Ende ab, daher wurde nichts eingelesen
backup-damaged = das Backup ist beschädigt, daher wurde nichts eingelesen
backup-from-newer-version = das Backup braucht eine neuere Version von twenty48, daher wurde nichts eingelesen
backup-incomplete = im Backup fehlt etwas, das nicht gelesen werden konnte: { $error }
backup-has-damage = das Backup enthält alles, aber dies ist beschädigt und lässt sich nicht ganz wiederherstellen: { $files }
nothing-to-back-up = es gibt nichts zu sichern
storage-erased-when-unused = Safari löscht deine Spiele nach einer Woche Pause. Ein Backup bewahrt sie.
storage-starts-empty = Spiele aus Safari fehlen hier. Mach dort ein Backup und lies es hier ein.
storage-erased-on-quit = Auf dieser Website löscht Safari deine Spiele beim Beenden.

## The coach

hint = Tipp
hint-line = Schiebe nach { $way }: Das { $merit }.
hint-waiting = Der Coach überlegt…
show-win = Sicheren Sieg zeigen
autoplay = Autoplay
autoplay-line = Der Coach spielt. Jede Taste oder Berührung stoppt ihn.
autoplay-stop = Stopp
pace = Tempo: { $pace }
pace-slow = Ruhig
pace-brisk = Zügig
pace-fast = Schnell
pace-fastest = Maximal
coach-failed = der Coach konnte nicht gestartet werden
coach-lacks-files = Die Dateien des Coachs für dieses Brett ließen sich nicht laden. Er kennt keine Chancen, nur das Risiko, bald zu verlieren
cancel = Abbruch

## Why one move is better than another

way = { $direction ->
    [left] links
    [right] rechts
    [up] oben
   *[down] unten
}
row-along = { $wall ->
    [left] linke Spalte
    [right] rechte Spalte
    [up] obere Reihe
   *[down] untere Reihe
}
chance-tiny = <1 %
chance-club = Chance, dass ein simulierter Vereinsspieler { $tile } schafft
chance-expert = Chance, dass ein simulierter Experte { $tile } schafft
chance-engine = Chance, dass der Computer { $tile } schafft
chance-perfect = Genaue Chance auf { $tile } bei perfektem Spiel
chance-unknown = Hier ist keine Chance bekannt. Die Züge werden nach dem Risiko bewertet, bald zu verlieren
chance-past-largest = Du hast die größte Kachel erreicht, die auf diesem Brett möglich ist
grade-best = Ideal
grade-good = Gut
grade-slip = Mäßig
grade-mistake = Fehler
grade-blunder = Patzer
grade-autoplay = Autoplay
formation-block = Block
formation-snake = Schlange
plan = { $formation }, im Aufbau: { $tile }
verdict = „{ $way }“ { $reason }.
merit-only = ist der einzige Zug
merit-makes = bildet { $tile }
merit-certain = bildet { $tile } sicher in höchstens { $moves } Zügen
merit-as-good = ist etwa so gut wie nach { $best }
merit-safer = senkt das Risiko, bald zu verlieren
merit-corner = hält deine { $tile } in ihrer Ecke
merit-leaves-corner = ist es wert, deine { $tile } aus der Ecke zu holen
merit-row = hält deine { $row } zusammen
merit-unforced = riskiert seltener einen Zwangszug nach { $slide }
merit-return = bringt deine { $tile } in eine Ecke
merit-untrapped = lässt keine { $tile } eingeklemmt
merit-merge = verschmilzt zwei { $tile }er
merit-line-up = lässt zwei { $tile }er in einer Linie
merit-room = lässt mehr Platz
merit-formation = hält deine festen Kacheln am Platz
merit-chain = hält deine { $tile } neben deiner { $larger }
merit-chance = bietet die beste Chance auf { $tile }
merit-engine = ist die Wahl des Computers
flaw-risk = riskiert eine Niederlage binnen { $moves } Zügen ({ $chance })
flaw-corner = holt deine { $tile } aus ihrer Ecke
flaw-row = reißt deine { $row } auf
flaw-forced = riskiert einen Zwangszug nach { $slide } ({ $chance })
flaw-return = lässt deine { $tile } außerhalb der Ecke
flaw-trapped = lässt eine { $tile } zwischen größeren Kacheln eingeklemmt
flaw-merge = verpasst das Verschmelzen deiner beiden { $tile }er
flaw-line-up = hält deine beiden { $tile }er getrennt
flaw-room = lässt weniger Platz
flaw-formation = verschiebt deine festen Kacheln
flaw-chain = lässt deine { $tile } von deiner { $larger } getrennt
flaw-chance = senkt die Chance auf { $tile }
pattern-corner-given-up = deine größte Kachel verließ ihre Ecke
pattern-forced-slide = dir drohte, nur einen schlechten Zug zu haben
pattern-row-broken = du hast die Reihe großer Kacheln aufgerissen
pattern-return-missed = deine größte Kachel kam nicht in die Ecke
pattern-tile-trapped = eine kleine Kachel steckte zwischen großen fest
pattern-merge-missed = du hast ein Paar übersehen
pattern-rescue-missed = du hast einen sichereren Zug übersehen
pattern-crowding = du hast das Brett volllaufen lassen
pattern-disorder = deine Kacheln gerieten durcheinander
pattern-bad-luck = die neue Kachel fiel ungünstig
pattern-slow-decline = das Brett lief langsam voll
pattern-good-move = Gut gesehen

## The review of a game

turning-point = Wendepunkt
lost-at = Verloren in Zug { $number }: { $pattern }
mistake-count = { $count ->
    [0] Kein klarer Fehler
    [one] Ein lehrreicher Fehler
   *[other] { $count } lehrreiche Fehler
}
no-moves-to-review = Es wurde kein Zug gemacht
review-lacks-files = Dem Coach fehlen seine Dateien
chance-plot = Chance auf die nächste große Kachel, vom ersten bis zum letzten Zug
accuracy = Genauigkeit
standard-beginner = Anfänger
standard-fair = Ordentlich
standard-good = Gut
standard-excellent = Sehr gut
luck = Glück
luck-good = Viel
luck-average = Mittel
luck-bad = Wenig
moment-risk = „{ $played }“ riskierte eine Niederlage binnen { $moves } Zügen ({ $chance } statt { $against } beim Zug nach { $other }).
moment-forced = „{ $played }“ riskierte einen Zwangszug nach { $slide } ({ $chance } statt { $against } beim Zug nach { $other }).
moment-corner = „{ $played }“ holte deine { $tile } aus ihrer Ecke. „{ $better }“ hätte sie dort gehalten.
moment-row = „{ $played }“ riss deine { $row } auf. „{ $better }“ hätte sie zusammengehalten.
moment-return = „{ $played }“ ließ deine { $tile } außerhalb der Ecke. „{ $better }“ hätte sie dorthin gebracht.
moment-trapped = „{ $played }“ ließ eine { $tile } zwischen größeren Kacheln eingeklemmt. „{ $better }“ hätte das vermieden.
moment-merge = „{ $played }“ ließ ein Paar liegen. „{ $better }“ hätte deine beiden { $tile }er verschmolzen.
moment-line-up = „{ $played }“ hielt deine beiden { $tile }er getrennt. „{ $better }“ hätte sie in eine Linie gebracht.
moment-room = „{ $played }“ machte es auf dem Brett eng: { $cells ->
    [one] 1 freies Feld
   *[other] { $cells } freie Felder
} statt { $against } beim Zug nach { $other }.
moment-formation = „{ $played }“ verschob deine festen Kacheln. „{ $better }“ hätte sie am Platz gehalten.
moment-chain = „{ $played }“ ließ deine { $tile } von deiner { $larger } getrennt. Nach „{ $better }“ hätten sie nebeneinander gelegen.
moment-chance = „{ $played }“ senkte die Chance auf { $tile } ({ $chance } statt { $against } beim Zug nach { $other }).
moment-good-move = „{ $played }“ war der einzige gute Zug in einer Notlage: Er { $merit }.
moment-slow-decline = Kein einzelner Zug und keine einzelne Kachel hat dieses Spiel entschieden. Ab hier füllte sich das Brett langsam mit Kacheln, die nicht verschmelzen konnten.
outcome-forced = So kam es auch.
outcome-forced-into-row = So kam es auch, und eine { $tile } geriet in deine { $row }.
outcome-not-forced = Das ging noch mal gut.
outcome-corner-taken = Eine { $tile } nahm ihren Platz ein.
outcome-row-entered = Eine { $tile } geriet hinein.
outcome-never-returned = Sie kam nie wieder zurück.
outcome-lost = { $moves ->
    [0] Die nächste Kachel beendete das Spiel.
    [one] Einen Zug später war das Spiel vorbei.
   *[other] { $moves } Züge später war das Spiel vorbei.
}
luck-sound = „{ $played }“ war solide.
luck-ended = Die neue { $tile } beendete das Spiel (das Risiko lag bei { $chance }).
luck-forced = Die neue { $tile } erzwang einen Zug nach { $slide } (das Risiko lag bei { $chance }).
luck-corner = Die neue { $tile } landete in deiner Ecke (das Risiko lag bei { $chance }).
luck-fell-badly = Die neue { $tile } war eine der schlechtesten Kacheln, die kommen konnten.

## The analysis screen

analyse = Analyse
analysis = Analyse
watch = Ansehen mit Analyse
move-of = Zug { $number } von { $moves }
last-board = Endstellung
last-board-over = Die Punkte auf der Kurve zeigen die entscheidenden Momente.
last-board-open = Für Rat zur Endstellung spiel weiter und hol dir einen Tipp.
replay-position = Zug
replay-speed = Tempo
play = Abspielen
pause = Pause
step-back = Zug zurück
step-forward = Zug vor
previous-moment = Voriger Moment
next-moment = Nächster Moment
speed = { $times }×
play-on = Fortsetzen
reviewing = Spiel wird ausgewertet: { $percent } %
review-stop = Auswertung stoppen
review-start = Spiel auswerten
ellipsis = …
way-played = { $way } (gespielt)
way-blocked = Blockiert
autoplay-move = Das Autoplay macht diesen Zug. Es spielt auf möglichst viele Punkte, und das messen diese Zahlen nicht.
trying = Züge probieren
moves-tried = { $moves ->
    [0] Schiebe zum Probieren
    [one] Ein Zug probiert
   *[other] { $moves } Züge probiert
}
trying-note = Neue Kacheln sind hier zufällig, und nichts wird gespeichert.
trying-over = Mach den Zug rückgängig und probiere einen anderen.
trying-return = Zurück zum Spiel
chance-of-tile = Chance auf { $tile }
count-of = { $count } von { $total }

## Setting up a board

editor = Brett erstellen
editor-about = Analysiere ein Brett, oder verfolge ein Spiel, das du woanders spielst.
editor-cell = Reihe { $row }, Spalte { $column }: { $tile }
editor-stuck = Auf diesem Brett ist kein Zug möglich
editor-empty = Leer
editor-double = ×2
editor-play = Spielen
follow = Einem Spiel folgen
follow-first = Mach hier denselben Zug wie in deinem anderen Spiel.
follow-edit = Brett korrigieren
follow-on = Weiter folgen
follow-place = Setze die neue Kachel
follow-help = Tippe einmal auf ihr Feld für eine 2, zweimal für eine 4. Oder wähle es mit den Pfeilen und drücke 2 oder 4.
editor-clear = Leeren
editor-help = Tippe auf ein Feld und dann auf seine Kachel. Oder gib jede Zahl ein und geh mit der Leertaste zum nächsten Feld. Eingefügte Zahlen füllen das ganze Brett.

## Puzzles

puzzles-own = Deine Fehler
puzzles-own-about = Stellungen aus deinen Spielen und nicht gelöste Lektionen.
puzzles-none-yet = Spiele ein Spiel zu Ende, dann landen deine Fehler hier.
puzzles-due = { $count } zum Üben
drills = Endspiele
drills-about = Baue eine riesige Kachel, ohne die großen zu verschieben.
drill-task = Baue eine zweite { $tile }. Ihr Verschmelzen startet eine Kette bis { $target }.
drill-task-single = Baue eine zweite { $tile } und verschmilz die beiden.
drill-again = Von vorn
drill-mend = Schiebe die großen Kacheln zurück oder fang von vorn an.
drill-broken = Die Formation ist zerbrochen
drill-mistake = Letzter Fehler
lessons = Lektionen
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
puzzle-own = Aus deinem Spiel
puzzle-again = 2. Versuch
puzzle-task = Finde den besten Zug
puzzle-own-task = Hier lagst du schon einmal daneben. Jeder Zug zählt, der so gut ist wie der vom Coach.
puzzle-show = Lösung zeigen
puzzle-right = Richtig
puzzle-wrong = Diesmal nicht
puzzle-answer = Die Lösung
puzzle-next = Weiter
round-over = Ende der Runde
round-result = { $result } im ersten Versuch
round-missed = { $missed ->
    [0] Eine fehlerfreie Runde.
    [one] Das nicht gelöste Rätsel kommt später wieder.
   *[other] Die nicht gelösten Rätsel kommen später wieder.
}
round-done = Fertig
round-more = Noch eine Runde
lesson-corner = Die Ecke halten
lesson-row = Große Reihe halten
lesson-forced = Zwangszüge meiden
lesson-return = Ecke zurückholen
lesson-trapped = Kacheln befreien
lesson-merge = Das Paar finden
lesson-rescue = Den Ausweg finden
rule-corner = Deine größte Kachel gehört in eine Ecke. Lass sie dort.
rule-row = Zieh deine großen Kacheln nie von ihrem Rand weg.
rule-forced = Drei volle Reihen, in denen nichts verschmilzt, zwingen dich in die falsche Richtung.
rule-return = Bring deine größte Kachel zurück, bevor eine neue ihren Platz einnimmt.
rule-trapped = Eine kleine Kachel zwischen großen kann mit nichts verschmelzen.
rule-merge = Bring gleiche Kacheln nebeneinander, die größten zuerst.
rule-rescue = Frag dich bei vollem Brett, welche Züge dir jede neue Kachel noch ließe.

## Habits and progress

progress = Fortschritt
habit = Dein Muster
habit-count = { $losses ->
    [one] Bei deiner letzten Niederlage { $habit }.
   *[other] Bei { $count } deiner letzten { $losses } Niederlagen { $habit }.
}
habit-in-games = In { $count } dieser { $games } Spiele { $habit }.
habit-corner = hast du deine größte Kachel nicht in einer Ecke gehalten
habit-row = hast du deine große Reihe aufgerissen
habit-forced = hat ein Zwangszug deine große Reihe aufgerissen
habit-return = hast du den Weg zurück in die Ecke verpasst
habit-trapped = hat eine eingeklemmte kleine Kachel dein Brett verstopft
habit-merge = hat ein übersehenes Paar dein Brett verstopft
habit-rescue = hast du den Ausweg aus einer Notlage verpasst
habit-none = In deinen letzten Niederlagen fällt kein bestimmtes Muster auf.
habit-unknown = Spiele ein Spiel zu Ende, dann sagt dir der Coach, warum es verloren ging.
habit-practise = Jetzt üben
habit-reviewing = { $games ->
    [one] Noch ein Spiel wird ausgewertet…
   *[other] Noch { $games } Spiele werden ausgewertet…
}
habit-unreviewed = { $games ->
    [one] Ein Spiel konnte nicht ausgewertet werden.
   *[other] { $games } Spiele konnten nicht ausgewertet werden.
}
progress-rates = { $games ->
    [one] Erreichte Kacheln in einem Spiel
   *[other] Erreichte Kacheln in { $games } Spielen
}
progress-too-few = Ab vier Spielen werden deine neuesten mit denen davor verglichen.
progress-mean = Punkteschnitt
progress-made = Spiele mit einer { $tile }
progress-lately = Letzte { $count }
progress-before = Die { $count } davor

## Settings

settings = Optionen
settings-other = Mehr
follow-system = Auto
theme = Design
theme-light = Hell
theme-dark = Dunkel
theme-high-contrast = Kontrast
motion = Animation
motion-off = Aus
motion-slow = Ruhig
motion-normal = Normal
motion-fast = Flott
sound = Ton
mute = Stumm
sound-is-on = Ton ist an.
sound-is-off = Ton ist aus.
full-screen = Vollbild
built-without-gamepads = Dieser Build unterstützt keine Gamepads. Kompiliere dafür mit --features gamepad.

## Choosing a language

language = Sprache
language-of-system = Auto: { $language }
language-coming = { $language } wird geladen…
language-note = Die Übersetzungen stammen von einem KI-Modell und wurden nicht von Muttersprachlern geprüft.
language-not-fetched = die Sprache { $language } konnte nicht heruntergeladen werden. Prüfe deine Verbindung und wähle sie erneut
language-lacks-font = für { $language } wurde keine Schriftart gefunden. Installiere eine, etwa Noto Sans CJK

## About

about = Info
about-version = twenty48 { $version }
about-licence = Freie Software, wahlweise unter der MIT-Lizenz oder der Apache-Lizenz 2.0.
about-parts = Erstellt mit Bevy, den Noto-Schriften und weiterer freier Software, jeweils unter eigener Lizenz.
licences = Lizenzhinweise
licences-not-here = Dieser Build stammt aus dem Quellcode, daher liegen die Hinweise beim Quellcode der einzelnen Crates.
not-opened = kein Programm konnte { $path } öffnen

## Keys

keys = Tasten
slide-left = Nach links
slide-right = Nach rechts
slide-up = Nach oben
slide-down = Nach unten
key-left = Pfeil links
key-right = Pfeil rechts
key-up = Pfeil oben
key-down = Pfeil unten
key-backspace = Rücktaste
key-delete = Entf
key-insert = Einfg
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-escape = Esc
keypad-key = Num { $key }
no-key = keine
add-key = Neue Taste
remove-key = { $key } löschen
reset-keys = Alle zurücksetzen
reset-keys-about = Jeder Befehl bekommt seine üblichen Tasten zurück, deine eigenen gehen verloren.
keys-are-reset = Die üblichen Tasten gelten wieder.
press-a-key = Drücke eine Taste für „{ $command }“.
fixed-keys = Esc, Tab, Enter und Leertaste steuern die Menüs und lassen sich nicht belegen.
key-is-dead = Diese Taste setzt nur einen Akzent auf das nächste Zeichen. Wähle eine andere.
key-is-browsers = Diese Taste braucht der Browser selbst. Wähle eine andere.
keys-unknown-layout = W, A, S und D stehen für die Tasten, die auf einer US-Tastatur an diesen Stellen liegen. Sie schieben, egal wie sie beschriftet sind. Drücke jede einmal, dann erscheinen hier deine eigenen Buchstaben.
key-in-use = Taste belegt
key-conflict = { $key } ist mit „{ $other }“ belegt. Stattdessen für „{ $command }“ verwenden?
key-is-last = Jener Befehl hat dann keine Taste mehr.
move-key = Ändern

## How to play

help = Anleitung
help-slide = Wenn du schiebst, rutschen alle Kacheln in diese Richtung. Dann erscheint eine neue 2 oder 4.
help-merge = Treffen zwei gleiche Kacheln aufeinander, verschmelzen sie zu einer, und du bekommst deren Zahl als Punkte.
help-corner = Halte deine größte Kachel in einer Ecke und die zweitgrößte daneben. Schiebe möglichst nie von diesem Rand weg.
help-goal = Mit { $tile } gewinnst du und kannst danach weiterspielen. Das Spiel ist vorbei, wenn sich nichts mehr bewegen lässt.
help-saving = Jeder Zug wird gespeichert. Spiele mit „Rückgängig“ oder Hilfe vom Coach haben eigene Rekorde.
help-pointer-heading = Touch und Maus
help-pointer = Wische oder ziehe irgendwo im Fenster.
help-arrows = Wenn du weder wischen noch Tasten nutzen kannst, blende vier Pfeile zum Antippen oder Anklicken ein.
help-screen-keys = Mit Tab und den Pfeiltasten wechselst du zwischen den Schaltflächen, mit Enter drückst du sie. In der Analyse geht es mit links und rechts von Zug zu Zug, mit oben und unten von Moment zu Moment, und per Wischen oder Tipp-Taste probierst du Züge aus.
help-gamepad-heading = Gamepad
help-gamepad = Mit dem Steuerkreuz oder einem Stick schiebst du. Von den vier Aktionstasten bestätigt die untere, die rechte öffnet das Menü oder führt zurück, die linke macht rückgängig, und die obere gibt einen Tipp. Die Schultertasten bewegen die Auswahl.
