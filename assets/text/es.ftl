### Spanish. Model-made from en.ftl, and not checked by a native speaker.

## This language

language-name = Español
language-called = { $tag ->
    [en] Inglés
    [de] Alemán
    [es] Español
    [fr] Francés
    [ja] Japonés
    [ko] Coreano
    [pt-BR] Portugués
    [ru] Ruso
   *[zh-Hans] Chino
}

## Numbers, dates and punctuation

thousands-separator = { " " }
percent = { $number } %
percent-fine = { $whole },{ $tenths } %
date = { $day } { $month } { $year }
month-of-year = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
} de { $year }
month = { $number ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
weekday = { $number ->
    [1] lu
    [2] ma
    [3] mi
    [4] ju
    [5] vi
    [6] sá
   *[7] do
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
score = PUNTOS
best = RÉCORD
new-game = Nueva partida
controls-line = Desliza con las flechas o { $letters }.
controls-line-rebound = Desliza con tus teclas.
controls-line-touch = Desliza el dedo para mover las fichas.
controls-line-arrows = Pulsa una flecha para mover las fichas.
game-over = Fin del juego
move-count = Jugadas: { $moves }
you-win = ¡Llegaste a { $tile }!
rule-line = Las fichas iguales se fusionan.
goal-line = Une fichas iguales hasta llegar a { $tile }.
to-beat = A BATIR
keep-going = Continuar
back = Atrás

## Boards and options

bad-row-count = un tablero tiene de 2 a 8 filas, separadas por “/”, “;” o saltos de línea, pero este tiene { $rows }
bad-row-length = la fila { $row } del tablero tiene una longitud de { $cells } en vez de { $columns }
bad-shape = un tablero tiene de 2 a 8 columnas y al menos 8 casillas, pero este es de { $rows }×{ $columns }
board-too-long = esto es demasiado largo para ser un tablero
bad-hex-digits = un tablero en hexadecimal tiene un dígito por casilla, con los ceros iniciales, pero este tiene { $digits }
hex-pattern = es un patrón de un solucionador, donde cada f es una ficha fija. Escribe las fichas reales en su lugar
blank-heading = la primera línea de la tabla está en blanco y puede ser un encabezado o una fila. Escribe 0 en sus casillas o quítala
read-as-exponents = Los números se leyeron como exponentes: 1 es un 2 y 11 es 2048.
read-blank-column = Una columna está en blanco en todas las filas: pueden ser casillas vacías o nada.
read-other-lines = Se omitieron algunas líneas del texto.
read-digit-order = El primer dígito se tomó como la casilla superior izquierda, aunque algunos programas empiezan abajo a la derecha.
read-digit-count = Cada dígito se tomó como una casilla. Para 4×4, añade ceros al principio hasta tener 16.
read-walls = Las filas y columnas llenas de f se tomaron como paredes.
read-as = El tablero se lee como { $board }.
cell-not-a-number = fila { $row }, columna { $column } del tablero: “{ $typed }” no es un número (escribe 0 o . para una casilla vacía)
cell-not-a-tile = fila { $row }, columna { $column } del tablero: “{ $typed }” no es una ficha (2, 4, 8, 16, etc.)
cell-too-large = fila { $row }, columna { $column } del tablero: “{ $typed }” supera la mayor ficha que se puede escribir, 1073741824
board-has-no-tile = el tablero no tiene fichas, así que no habría ninguna jugada posible
bad-size = size: “{ $typed }” no es un tamaño como 4 o 3x4. Cada lado va de 2 a 8, con al menos 8 casillas en total
bad-seed = seed: “{ $typed }” no es un número entero de 0 a 18446744073709551615
bad-opening-tiles = opening-tiles: “{ $typed }” no es 1 ni 2
bad-fours = fours: “{ $typed }” no es 10 ni 20
size-differs-from-board = size es { $size }, pero el tablero es de { $board }
bad-language = lang: “{ $typed }” no es ninguno de estos: { $tags }
bad-move-letter = jugada { $number }: “{ $typed }” no es L, R, U ni D
on-line = línea { $line }: { $error }

## Starting the window

built-without-window = esta compilación no tiene ventana; para jugar, compila con las funciones predeterminadas, o consulta --help
no-display = no se pudo abrir ninguna pantalla. Ejecuta twenty48 en una sesión de escritorio (DISPLAY o WAYLAND_DISPLAY debe indicar una) o consulta en --help los comandos que no la necesitan
no-gpu = no se encontró ninguna GPU utilizable. Instala o actualiza un controlador de Vulkan, OpenGL, Metal o DirectX 12 (en Debian y Ubuntu, mesa-vulkan-drivers también funciona sin GPU)
missing-library = falta una biblioteca del sistema. En Debian y Ubuntu, instala libxkbcommon-x11-0, libxcursor1 y libxi6 ({ $detail })
gpu-failed = la GPU o la pantalla dejó de funcionar. Vuelve a abrir twenty48

## For screen readers

board = Tablero
empty-cell = vacía
board-rows = { $first }; { $next }
card-lines = { $first }. { $next }
said-score = Puntos: { $score }.
said-merge = Fusión: { $value }.
said-new-tile = Nuevo { $value } en la fila { $row }, columna { $column }.
said-blocked = Nada se mueve en esa dirección.
said-undone = Jugada deshecha.
said-help-offer = Con ayuda, esta partida no contará para tu récord. Intro acepta y una jugada rechaza.
said-new-board = Tablero nuevo.
said-autoplay-started = Juega el entrenador. Cualquier tecla lo detiene.
said-autoplay-stopped = El entrenador se detuvo.

## The web page

bad-address = se ignoraron las opciones de esta dirección: { $error }
web-description = Desliza las fichas, fusiona las iguales y llega a 2048. Funciona sin conexión.
web-loading = Cargando el juego
web-starting = Iniciando
web-retry = Reintentar
web-no-script = El juego necesita JavaScript. Actívalo y vuelve a cargar esta página.
web-too-old = Este navegador es demasiado antiguo para el juego. Actualízalo o usa uno de estos:
web-sandboxed = El marco de este sitio no deja funcionar el juego. Ábrelo directamente en esta dirección:
web-download-failed = No se pudo descargar el juego. Revisa tu conexión.
web-download-stalled = La descarga estuvo detenida demasiado tiempo.
web-download-refused = El sitio no envió el juego completo.
web-crashed = El juego se detuvo por un error.
web-grid-help = Ahora las flechas leen las casillas y las letras deslizan. Sal con Esc o con un clic.
web-copy-by-hand = Copia esto:
web-paste-by-hand = Pega un código o un enlace:
web-done = Listo
picked-file-unreadable = no se pudo leer ese archivo

## Undo, the menu and the rules

undo = Deshacer
redo = Rehacer
best-assisted = RÉCORD*
assisted-line = *Con ayuda ({ $marks }), el récord va aparte.
said-first-help = Esta partida cuenta ahora para un récord aparte, RÉCORD*.
help-costs = No contará para tu récord
help-accept = Usar
help-decline = Seguir sin ayuda
seen-line = *Ya conoces estas fichas, así que esta partida no cuenta para el récord.
typed-line = *Una partida con tablero creado a mano no cuenta para el récord.
imported-line = *Una partida importada no cuenta para el récord.
old-game-kept = Tu última partida queda en Menú, Historial.
menu = Menú
this-game = Esta partida
menu-daily = Cada día, las mismas fichas para todos
menu-daily-done = Listo por hoy. Mira tu resultado
menu-rules = Nueva partida en un tablero de 2×4 a 8×8
menu-this-game = Analízala, compártela o mira al entrenador
menu-practice = Lecciones, tus errores y tableros propios
menu-history = Tus partidas, importación y respaldo
menu-progress = Tus récords y qué mejorar
menu-help = Las reglas, un consejo y los controles
menu-settings = Idioma, colores, sonido y teclas
practice = Práctica
last-shared = La última que abriste
streak-of = Racha: { $days }
watch-coach = Ver al entrenador
size-and-rules = Tamaño y reglas
rule-size = Tablero
size-other = Otro
size-rows = Filas
size-columns = Columnas
rule-opening-tiles = Fichas iniciales
rule-fours = Fichas nuevas que son 4
rules-goal = Llega a { $tile } para ganar.
rules-advanced = Reglas avanzadas
rules-note = La partida en curso queda en el Historial.
start-game = Jugar
board-size = { $rows }×{ $columns }
one-in = 1 de { $count }

## History and statistics

history = Historial
history-empty = Aquí se guardan todas tus partidas, terminadas o no.
game-count = { $games ->
    [one] Una partida
   *[other] { $games } partidas
}
by-date = Más recientes
by-score = Más puntos
save-list = Guardar la lista
saved-game = Partida guardada
in-play = En curso
points = { $score ->
    [one] { $score } punto
   *[other] { $score } puntos
}
status-won = Ganada
status-drawn = Empate
status-lost = Perdida
status-open = Sin terminar
status-unfinished = sin terminar
daily-of = Partida diaria del { $date }
challenge-of = Reto: batir { $score }
two-opening-tiles = 2 fichas iniciales
more-fours = un 4 de cada 5
mark-undo = jugada deshecha
mark-coach = entrenador
mark-typed = tablero creado
mark-import = importación
mark-seen = fichas ya vistas
assisted-by = Con ayuda: { $marks }
from-elsewhere = Jugada en otro lugar
resume = Retomar
delete = Borrar
delete-title = ¿Borrar partida?
delete-warning = No se podrá recuperar. Tus récords se conservan.
delete-daily = Es tu partida diaria. Sin ella, ese día no contará para tu racha.
delete-keep = Conservar
delete-confirm = Sí, borrarla
statistics-kind = Partidas en { $board }
statistics-rules = Reglas con las que has jugado
best-times = Mejores tiempos
assisted = Con ayuda
unassisted = Sin ayuda
best-score = Récord
highest-tile = Ficha más alta
games = Partidas
wins = Ganadas
no-games-yet = Aún no hay partidas de este tipo
scores-plot = Evolución de los puntos, hasta { $highest }

## Endings, times and challenges

rank = { $games ->
    [one] Tu primera partida
   *[other] { $place ->
        [one] La mejor de tus { $games } partidas
       *[other] N.º { $place } de tus { $games } partidas
    }
}
rank-assisted = { $games ->
    [one] Tu primera partida con ayuda
   *[other] N.º { $place } de { $games } partidas con ayuda
}
played-for = Tiempo: { $time }
show-cause = Muéstramelo
splits = Tiempo hasta cada ficha grande
time-plot = En qué se fue el tiempo, { $time } en total
slowest-move = Jugada más lenta: { $time }
send-back = Devolver reto
rivalry-won = Ganaste por { $yours } a { $theirs }.
rivalry-lost = Tu rival ganó por { $theirs } a { $yours }.
rivalry-drawn = Empate a { $yours }.
split = { $tile } en { $time }
split-ahead = { $gap } de ventaja
split-behind = { $gap } de retraso
clock = Reloj
show = Mostrar
hide = Ocultar
arrows = Flechas en pantalla
score-to-beat = Puntos a batir
score-to-beat-assisted = Puntos a batir (con ayuda)
challenge-about = Tendrás las mismas fichas que tu rival, en { $rules }.
challenge-answered = Te devolvieron el reto
they-had-help = Su partida fue con ayuda.
your-score = Tú
their-score = Rival
challenge-accept = Aceptar
challenge-again = Jugar otra vez
challenge-seen = Ya conoces estas fichas, así que una partida con ellas no cuenta para el récord.
shared-board = Tablero compartido
keep-dead-game = Guardar en Historial
game-filed = La partida se guardó en el historial.

## The daily game

daily = Partida diaria
daily-about = El { $date } todos reciben las mismas fichas. Llega a 2048 o juega hasta el final para mantener tu racha.
daily-line = Partida diaria del { $date }.
daily-line-repeat = Ya jugaste con estas fichas, así que esta partida es de práctica.
daily-line-late = Esta partida diaria es de un día pasado, así que ya no cuenta.
attempt-repeat = repetida
attempt-late = tardía
daily-first-result = Tu resultado: { $points }, ficha { $tile }
daily-play = Jugar la de hoy
daily-return = Volver a la partida
daily-leave = Nueva partida normal
daily-today = Partida de hoy
daily-spoiler = Juega primero tú con estas fichas. Si ves o guardas esta partida, ese día ya no contará para tu racha.
daily-copy = Compartir
daily-see = Ver la partida
calendar = Días anteriores
calendar-about = Cada día muestra tu ficha más alta. Un día jugado tarde lleva un * y no suma a tu racha.
month-before = Mes anterior
month-after = Mes siguiente
daily-result-button = Resultado
daily-result = { $moves ->
    [one] twenty48, partida diaria del { $date }: { $points }, ficha { $tile }, 1 jugada, racha de { $streak }
   *[other] twenty48, partida diaria del { $date }: { $points }, ficha { $tile }, { $moves } jugadas, racha de { $streak }
}
streak = Racha
days-finished = Días completados

## Sharing

share = Compartir
share-whole = Toda la partida
share-whole-about = Todas las jugadas, para verlas o seguir en otro lugar.
share-challenge = Un reto
share-challenge-about = Las mismas fichas, para que intenten batir tus puntos.
copy-link = Copiar enlace
copy-code = Copiar código
save-file = Guardar
copied = Copiado.
not-copied = no se pudo acceder al portapapeles. Mejor guarda un archivo
file-saved = Se guardó como { $path }
file-not-saved = no se pudo guardar el archivo: { $error }
import = Abrir la partida de otra persona
import-and-backup = Importar y respaldar
import-about = Pega el código o el enlace de una partida, o suelta su archivo en esta ventana. Tu partida queda como está.
import-formats = También se pueden abrir: { $formats }.
paste = Pegar
pick-file = Elegir archivo
no-file-dialog = aquí no hay selector de archivos ni un archivo de ese tipo en { $folder }. Suelta uno en esta ventana
nothing-to-paste = no hay texto en el portapapeles
opening = Abriendo la partida: { $percent } %
shared-game = Partida compartida
challenge = Reto
play-same-tiles = Jugar con esas fichas
add-and-resume = Guardar y seguir
own-game-stays = Elijas lo que elijas, tu partida queda en el Historial.

## Records that cannot be read

formats = repeticiones de 2048verse y 2048next, .game2048.json de andstatus y gameState del juego original
not-a-record = esto no es un registro, código ni enlace de twenty48. Los otros formatos admitidos son { $formats }
unsupported-size = la partida usa un tablero de { $rows }×{ $columns }. Se admiten lados de 2 a 8, con al menos 8 casillas en total
stray-character = la repetición de 2048verse contiene un carácter no válido. Quizá se guardó con una codificación incorrecta
other-rules = la partida usa otras reglas, como otra probabilidad de 4, jugadas en diagonal u otras fichas
analysis-is-no-game = es un análisis en el formato de 2048EndgameTablebase, no una partida. Abre la repetición de la propia partida
illegal-tile = { $number ->
    [0] las fichas iniciales de la partida no son una o dos fichas de 2 o 4 en casillas distintas
   *[other] tras la jugada { $number }, la partida no tiene una única ficha nueva de 2 o 4 en una casilla vacía
}
ends-elsewhere = las jugadas de la partida no llevan a su tablero final, así que faltan algunas
only-last-board = Al archivo le faltan jugadas, como ocurre tras deshacer, así que solo se abrió su último tablero.
only-last-moves = Al archivo le faltan jugadas, como ocurre tras deshacer, así que solo se abrió el final. Jugadas: { $moves }.
half-score = Ese programa cuenta la mitad de puntos, así que aquí la puntuación es el doble.
bad-gzip = el archivo gzip está dañado o incompleto
record-too-large = esto supera el límite de 64 MB
record-too-long = el registro supera el límite de 10 millones de jugadas
record-cut-off = el registro se corta antes del final
record-malformed = el registro tiene un error de formato en la línea { $line }, columna { $column }
record-lacks-field = el registro no tiene un campo “{ $name }” válido
record-from-newer-version = el registro necesita una versión más reciente de twenty48
code-cut-off = el código está incompleto o alterado: es más corto de lo que indica
code-altered = el código está alterado: su suma de verificación no coincide
code-invalid = el código describe un tablero que no puede existir
illegal-move = la jugada { $number } del registro ({ $letter }) no es válida: ninguna ficha puede deslizarse en esa dirección
file-unreadable = no se puede leer { $path }: { $error }

## Saving

not-saved = Sin guardar
not-saved-line = Esta partida no se está guardando. Haz un respaldo.
not-saved-because = Tu partida no se está guardando: { $error }.
saved-again = Todo vuelve a estar guardado.
old-game-not-saved = Tu última partida no se guardó. Sigue en el Historial hasta cerrar twenty48.
unsaved-games = { $games ->
    [one] Hay una partida sin guardar, que se perderá si sales ahora.
   *[other] Hay { $games } partidas sin guardar, que se perderán si sales ahora.
}
saving-fails = Error al guardar: { $error }. Se reintenta cada pocos segundos.
copy-unsaved = { $games ->
    [one] Copiarla como texto
   *[other] Copiarlas como texto
}
copy-unsaved-about = Guarda el texto copiado donde quieras y pégalo después en twenty48.
leave-title = ¿Salir sin guardar?
leave-stay = Seguir jugando
leave-anyway = Sí, salir
left-unsaved = { $games ->
    [one] no se pudo guardar una partida: { $error }. Abre su código con twenty48 --open CODE
   *[other] no se pudieron guardar { $games } partidas: { $error }. Abre cada código con twenty48 --open CODE
}
not-deleted = no se pudo borrar la partida: { $error }
browser-storage-refused = el almacenamiento del navegador está lleno o bloqueado
save-missing = no se encontró ninguna partida guardada
deleted-elsewhere = esta partida se borró fuera de esta ventana. Al seguir jugando se guarda de nuevo
save-damaged = la partida guardada está dañada
save-set-aside = se apartó un archivo dañado; tus demás partidas están a salvo
save-from-newer-version = un archivo guardado es de una versión más reciente de twenty48 y se dejó intacto
save-unreadable = no se pudo leer un archivo guardado: { $error }

## Backups

back-up = Respaldar
open-own-tab = Abrir en otra pestaña
backup-about = Un respaldo es una copia de seguridad: un solo archivo con tus partidas, récords, rachas, puzles y ajustes.
backup-save = Guardar respaldo
restore-about = Al restaurar, las partidas del respaldo se suman a las de aquí. No se pierde nada en ningún lado.
restore-pick = Restaurar un respaldo
restoring = Restaurando el respaldo: { $percent } %
restored-added = { $games ->
    [0] El respaldo no añadió ninguna partida.
    [one] El respaldo añadió una partida.
   *[other] El respaldo añadió { $games } partidas.
}
restored-already-here = { $games ->
    [one] Una ya estaba aquí.
   *[other] { $games } ya estaban aquí.
}
restored-deleted = Eliminadas aquí después y no recuperadas: { $games }.
restored-old-deletions = Solo se recuerdan los últimos 1000 borrados, así que pueden haber vuelto partidas borradas antes.
restored-damaged = Dañado antes del respaldo: { $files }.
restored-left-out = { $games ->
    [one] Una partida solo está en el respaldo, así que conserva el archivo.
   *[other] { $games } partidas solo están en el respaldo, así que conserva el archivo.
}
restored-newer-parts = Una parte necesita una versión más reciente de twenty48, así que conserva el archivo.
restore-stopped = No se pudo guardar todo: { $error }.
not-a-backup = esto no es un respaldo de twenty48
game-is-no-backup = esto es una partida y no un respaldo. Ábrela con twenty48 --open FILE
backup-is-no-game = esto es un respaldo y no una partida. Restáuralo con twenty48 restore FILE
backup-too-large = el respaldo supera el límite de 64 MB
backup-too-many-files = el respaldo supera el límite de 200.000 archivos
backup-cut-off = el respaldo se corta antes del final, así que no se restauró nada
backup-damaged = el respaldo está dañado, así que no se restauró nada
backup-from-newer-version = el respaldo necesita una versión más reciente de twenty48, así que no se restauró nada
backup-incomplete = al respaldo le falta algo que no se pudo leer: { $error }
backup-has-damage = el respaldo lo contiene todo, pero esto está dañado y no se podrá restaurar entero: { $files }
nothing-to-back-up = no hay nada que respaldar
storage-erased-when-unused = Safari borra tus partidas tras una semana sin jugar. Un respaldo las conserva.
storage-starts-empty = Tus partidas de Safari no están aquí. Respáldalas allí y restáuralas aquí.
storage-erased-on-quit = Dentro de este sitio, Safari borra tus partidas al cerrarse.

## The coach

hint = Pista
hint-line = Elige “{ $way }”: { $merit }.
hint-waiting = El entrenador está pensando…
show-win = Ver la victoria segura
autoplay = Automático
autoplay-line = Juega el entrenador. Cualquier tecla o toque lo detiene.
autoplay-stop = Parar
pace = Ritmo: { $pace }
pace-slow = Lento
pace-brisk = Ágil
pace-fast = Rápido
pace-fastest = Máximo
coach-failed = no se pudo iniciar el entrenador
coach-lacks-files = No se pudieron descargar los archivos del entrenador para este tablero. No conoce las probabilidades, solo el riesgo de perder pronto
cancel = Cancelar

## Why one move is better than another

way = { $direction ->
    [left] izquierda
    [right] derecha
    [up] arriba
   *[down] abajo
}
row-along = { $wall ->
    [left] columna izquierda
    [right] columna derecha
    [up] fila superior
   *[down] fila inferior
}
chance-tiny = <1 %
chance-club = Probabilidad de que un jugador de club simulado llegue a { $tile }
chance-expert = Probabilidad de que un experto simulado llegue a { $tile }
chance-engine = Probabilidad de que el ordenador llegue a { $tile }
chance-perfect = Probabilidad exacta de llegar a { $tile } con juego perfecto
chance-unknown = Aquí no se conoce la probabilidad. Las jugadas se califican por el riesgo de perder pronto
chance-past-largest = Has llegado a la ficha más alta que permite este tablero
grade-best = Mejor
grade-good = Buena
grade-slip = Fallo
grade-mistake = Error
grade-blunder = Error grave
grade-autoplay = Automático
formation-block = Bloque
formation-snake = Serpiente
plan = { $formation }, formando un { $tile }
verdict = “{ $way }” { $reason }.
merit-only = es la única jugada posible
merit-makes = forma el { $tile }
merit-certain = asegura el { $tile } en { $moves } jugadas como mucho
merit-as-good = es casi tan buena opción como “{ $best }”
merit-safer = reduce el riesgo de perder pronto
merit-corner = mantiene tu { $tile } en su esquina
merit-leaves-corner = compensa sacar tu { $tile } de su esquina
merit-row = mantiene unida tu { $row }
merit-unforced = arriesga menos tener que jugar “{ $slide }”
merit-return = lleva tu { $tile } a una esquina
merit-untrapped = no deja ningún { $tile } atrapado
merit-merge = fusiona dos fichas de { $tile }
merit-line-up = deja alineadas dos fichas de { $tile }
merit-room = deja más espacio
merit-formation = deja en su sitio tus fichas fijas
merit-chain = deja tu { $tile } junto a tu { $larger }
merit-chance = da más opciones de llegar a { $tile }
merit-engine = es la elección del ordenador
flaw-risk = te expone a perder en { $moves } jugadas o menos ({ $chance })
flaw-corner = saca tu { $tile } de su esquina
flaw-row = rompe tu { $row }
flaw-forced = te expone a tener que jugar “{ $slide }” ({ $chance })
flaw-return = deja tu { $tile } fuera de la esquina
flaw-trapped = deja un { $tile } atrapado entre fichas mayores
flaw-merge = deja sin fusionar tus dos fichas de { $tile }
flaw-line-up = mantiene separadas tus dos fichas de { $tile }
flaw-room = deja menos espacio
flaw-formation = desplaza tus fichas fijas
flaw-chain = deja tu { $tile } lejos de tu { $larger }
flaw-chance = reduce las opciones de llegar a { $tile }
pattern-corner-given-up = tu ficha mayor salió de su esquina
pattern-forced-slide = arriesgaste quedarte solo con una mala jugada
pattern-row-broken = rompiste tu fila de fichas grandes
pattern-return-missed = tu ficha mayor no volvió a la esquina
pattern-tile-trapped = una ficha pequeña quedó entre grandes
pattern-merge-missed = dejaste pasar una fusión
pattern-rescue-missed = había una jugada más segura
pattern-crowding = dejaste que el tablero se llenara
pattern-disorder = tus fichas se desordenaron
pattern-bad-luck = la ficha nueva cayó mal
pattern-slow-decline = el tablero se fue llenando
pattern-good-move = Bien visto

## The review of a game

turning-point = Momento decisivo
lost-at = Se perdió en la jugada { $number }: { $pattern }
mistake-count = { $count ->
    [0] Ningún error claro
    [one] Un error del que aprender
   *[other] { $count } errores de los que aprender
}
no-moves-to-review = No se hizo ninguna jugada
review-lacks-files = Al entrenador le faltan sus archivos
chance-plot = Probabilidad de llegar a la próxima ficha grande, de la primera jugada a la última
accuracy = Precisión
standard-beginner = Principiante
standard-fair = Aceptable
standard-good = Buena
standard-excellent = Excelente
luck = Suerte
luck-good = Buena
luck-average = Normal
luck-bad = Mala
moment-risk = “{ $played }” te expuso a perder en { $moves } jugadas o menos ({ $chance }, frente a { $against } con “{ $other }”).
moment-forced = “{ $played }” te expuso a tener que jugar “{ $slide }” ({ $chance }, frente a { $against } con “{ $other }”).
moment-corner = “{ $played }” sacó tu { $tile } de su esquina. “{ $better }” lo habría mantenido allí.
moment-row = “{ $played }” rompió tu { $row }. “{ $better }” la habría mantenido unida.
moment-return = “{ $played }” dejó tu { $tile } fuera de la esquina. “{ $better }” lo habría llevado allí.
moment-trapped = “{ $played }” dejó un { $tile } atrapado entre fichas mayores. “{ $better }” lo habría evitado.
moment-merge = “{ $played }” dejó pasar una fusión. “{ $better }” habría unido tus dos fichas de { $tile }.
moment-line-up = “{ $played }” mantuvo separadas tus dos fichas de { $tile }. “{ $better }” las habría alineado.
moment-room = “{ $played }” saturó el tablero: { $cells ->
    [one] 1 casilla vacía
   *[other] { $cells } casillas vacías
}, frente a { $against } con “{ $other }”.
moment-formation = “{ $played }” desplazó tus fichas fijas. “{ $better }” las habría dejado en su sitio.
moment-chain = “{ $played }” dejó tu { $tile } lejos de tu { $larger }. Con “{ $better }” habrían quedado juntos.
moment-chance = “{ $played }” redujo las opciones de llegar a { $tile } ({ $chance }, frente a { $against } con “{ $other }”).
moment-good-move = “{ $played }” era la única buena jugada en pleno apuro: { $merit }.
moment-slow-decline = Esta partida no se perdió por una sola jugada o ficha. Desde aquí, el tablero se fue llenando de fichas que no podían fusionarse.
outcome-forced = Y así fue.
outcome-forced-into-row = Así fue, y un { $tile } se coló en tu { $row }.
outcome-not-forced = Esta vez te salvaste.
outcome-corner-taken = Un { $tile } ocupó su lugar.
outcome-row-entered = Se coló un { $tile }.
outcome-never-returned = Ya no volvió a la esquina.
outcome-lost = { $moves ->
    [0] La siguiente ficha acabó con la partida.
    [one] La partida terminó una jugada después.
   *[other] La partida terminó { $moves } jugadas después.
}
luck-sound = “{ $played }” fue una buena jugada.
luck-ended = El nuevo { $tile } acabó con la partida (probabilidad: { $chance }).
luck-forced = El nuevo { $tile } te obligó a jugar “{ $slide }” (probabilidad: { $chance }).
luck-corner = El nuevo { $tile } cayó en tu esquina (probabilidad: { $chance }).
luck-fell-badly = El nuevo { $tile } fue una de las peores fichas que podían salir.

## The analysis screen

analyse = Analizar
analysis = Análisis
watch = Ver y analizar
move-of = Jugada { $number } de { $moves }
last-board = Tablero final
last-board-over = Los puntos del gráfico marcan los momentos clave.
last-board-open = Si quieres un consejo para este tablero, sigue jugando y pide una pista.
replay-position = Jugada
replay-speed = Ritmo
play = Reproducir
pause = Pausa
step-back = Retroceder
step-forward = Avanzar
previous-moment = Momento anterior
next-moment = Momento siguiente
speed = { $times }×
play-on = Seguir
reviewing = Revisando la partida: { $percent } %
review-stop = Parar la revisión
review-start = Revisar la partida
ellipsis = …
way-played = { $way } (jugada)
way-blocked = Nada se mueve
autoplay-move = El juego automático hace esta jugada. Busca sumar más puntos, que no es lo que miden estos números.
trying = Probar jugadas
moves-tried = { $moves ->
    [0] Desliza para probar
    [one] Una jugada probada
   *[other] { $moves } jugadas probadas
}
trying-note = Aquí las fichas nuevas salen al azar y no se guarda nada.
trying-over = Deshaz y prueba otra dirección.
trying-return = Volver a la partida
chance-of-tile = Probabilidad de llegar a { $tile }
count-of = { $count } de { $total }

## Setting up a board

editor = Crear un tablero
editor-about = Analiza un tablero o sigue una partida que juegues en otro sitio.
editor-cell = Fila { $row }, columna { $column }: { $tile }
editor-stuck = Este tablero no tiene jugadas
editor-empty = Vacía
editor-double = ×2
editor-play = Jugar
follow = Seguir una partida
follow-first = Haz aquí la misma jugada que en tu otra partida.
follow-edit = Corregir el tablero
follow-on = Continuar siguiendo
follow-place = Coloca la ficha nueva
follow-help = Toca su casilla para un 2, y otra vez para un 4. O elígela con las flechas y pulsa 2 o 4.
editor-clear = Vaciar
editor-help = Toca una casilla y luego su ficha. O escribe cada número y pasa a la siguiente con Espacio. Si pegas números, llenan todo el tablero.

## Puzzles

puzzles-own = Tus errores
puzzles-own-about = Tableros de tus partidas y lecciones que fallaste.
puzzles-none-yet = Juega una partida hasta el final y tus errores aparecerán aquí.
puzzles-due = { $count } por repetir
drills = Finales
drills-about = Forma una ficha enorme sin mover las grandes.
drill-task = Crea otro { $tile }. Al unirlos empieza una cadena que llega a { $target }.
drill-task-single = Forma un segundo { $tile } y fusiona los dos.
drill-again = Reiniciar
drill-mend = Devuelve las fichas grandes a su sitio, o reinicia.
drill-broken = La formación está rota
drill-mistake = Último error
lessons = Lecciones
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
puzzle-own = De tu partida
puzzle-again = Otro intento
puzzle-task = Haz la mejor jugada
puzzle-own-task = Una vez fallaste en este tablero. Vale cualquier jugada tan buena como la del entrenador.
puzzle-show = Ver la solución
puzzle-right = Correcto
puzzle-wrong = Esta vez no
puzzle-answer = La solución
puzzle-next = Seguir
round-over = Fin de la ronda
round-result = { $result } al primer intento
round-missed = { $missed ->
    [0] Una ronda perfecta.
    [one] El que fallaste volverá más adelante.
   *[other] Los que fallaste volverán más adelante.
}
round-done = Listo
round-more = Otra ronda
lesson-corner = Cuida la esquina
lesson-row = Cuida la fila mayor
lesson-forced = Deja una salida
lesson-return = Vuelve a la esquina
lesson-trapped = Libera fichas
lesson-merge = Busca la fusión
lesson-rescue = Sal del apuro
rule-corner = Tu ficha más alta va en una esquina. Déjala ahí.
rule-row = Nunca separes tus fichas grandes de su borde.
rule-forced = Tres filas llenas y sin fusiones te obligan a deslizar hacia donde no debes.
rule-return = Devuelve tu ficha más alta a su lugar antes de que lo ocupe una nueva.
rule-trapped = Una ficha pequeña entre grandes no puede fusionarse con nada.
rule-merge = Junta las fichas iguales, empezando por las más altas.
rule-rescue = Con el tablero lleno, piensa qué opciones te dejaría cada ficha nueva.

## Habits and progress

progress = Progreso
habit = Tu hábito
habit-count = { $losses ->
    [one] { $habit } en tu última derrota.
   *[other] { $habit } en { $count } de tus últimas { $losses } derrotas.
}
habit-in-games = { $habit } en { $count } de estas { $games } partidas.
habit-corner = No mantuviste tu ficha más alta en una esquina
habit-row = Rompiste tu fila mayor
habit-forced = Una jugada forzada rompió tu fila mayor
habit-return = No viste cómo volver a la esquina
habit-trapped = Una ficha pequeña atrapada te atascó el tablero
habit-merge = Una fusión perdida te atascó el tablero
habit-rescue = No viste cómo salir de un apuro
habit-none = No destaca ningún hábito en tus últimas derrotas.
habit-unknown = Juega una partida hasta el final y el entrenador te dirá por qué se perdió.
habit-practise = Practicar
habit-reviewing = { $games ->
    [one] Revisando una partida más…
   *[other] Revisando { $games } partidas más…
}
habit-unreviewed = { $games ->
    [one] No se pudo revisar una partida.
   *[other] No se pudieron revisar { $games } partidas.
}
progress-rates = { $games ->
    [one] Fichas logradas en tu única partida
   *[other] Fichas logradas en { $games } partidas
}
progress-too-few = A partir de cuatro partidas, las últimas se comparan con las anteriores.
progress-mean = Promedio
progress-made = Partidas que llegaron a { $tile }
progress-lately = Últimas { $count }
progress-before = { $count } anteriores

## Settings

settings = Ajustes
settings-other = Más
follow-system = Auto
theme = Tema
theme-light = Claro
theme-dark = Oscuro
theme-high-contrast = Contraste
motion = Animación
motion-off = No
motion-slow = Lenta
motion-normal = Normal
motion-fast = Rápida
sound = Sonido
mute = Mudo
sound-is-on = Sonido activado.
sound-is-off = Sonido desactivado.
full-screen = Pantalla completa
built-without-gamepads = Esta compilación no admite gamepads. Para usarlos, compila con --features gamepad.

## Choosing a language

language = Idioma
language-of-system = Auto: { $language }
language-coming = Cargando { $language }…
language-note = Las traducciones las hizo un modelo de IA y ningún hablante nativo las ha revisado.
language-not-fetched = no se pudo descargar el idioma { $language }. Revisa tu conexión y vuelve a elegirlo
language-lacks-font = no se encontró ninguna fuente para { $language }. Instala una, como Noto Sans CJK

## About

about = Acerca de
about-version = twenty48 { $version }
about-licence = Software libre, bajo la licencia MIT o la licencia Apache 2.0, a tu elección.
about-parts = Hecho con Bevy, las tipografías Noto y otro software libre, cada uno con su propia licencia.
licences = Avisos de licencia
licences-not-here = Esta versión se compiló desde el código fuente, así que los avisos están junto al código de cada crate.
not-opened = ningún programa pudo abrir { $path }

## Keys

keys = Teclas
slide-left = A la izquierda
slide-right = A la derecha
slide-up = Hacia arriba
slide-down = Hacia abajo
key-left = flecha izquierda
key-right = flecha derecha
key-up = flecha arriba
key-down = flecha abajo
key-backspace = Retroceso
key-delete = Supr
key-insert = Insert
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
key-escape = Esc
keypad-key = num. { $key }
no-key = sin tecla
add-key = Añadir tecla
remove-key = Quitar { $key }
reset-keys = Restablecer todas
reset-keys-about = Cada orden recupera sus teclas habituales y las tuyas se olvidan.
keys-are-reset = Han vuelto las teclas habituales.
press-a-key = Presiona una tecla para “{ $command }”.
fixed-keys = Esc, Tab, Enter y Espacio controlan las pantallas y no se pueden elegir.
key-is-dead = Esa tecla solo añade un acento a la siguiente. Elige otra.
key-is-browsers = El navegador se reserva esa tecla. Elige otra.
keys-unknown-layout = W, A, S y D son las teclas que ocupan esas posiciones en un teclado de EE. UU., y deslizan sea cual sea su letra. Presiónalas una vez y verás aquí las letras de tu teclado.
key-in-use = Tecla en uso
key-conflict = La tecla { $key } ya se usa para “{ $other }”. ¿Reasignarla a “{ $command }”?
key-is-last = La otra orden se quedará sin tecla.
move-key = Reasignar

## How to play

help = Cómo jugar
help-slide = Desliza y todas las fichas irán en esa dirección. Luego aparece un nuevo 2 o 4.
help-merge = Dos fichas iguales que chocan se fusionan en una, y su número se suma a tus puntos.
help-corner = Mantén tu ficha más alta en una esquina y la siguiente a su lado. Intenta no separarlas nunca de ese borde.
help-goal = Llega a { $tile } para ganar y sigue jugando si quieres. La partida termina cuando nada se puede mover.
help-saving = Cada jugada se guarda. Las partidas en las que deshaces o te ayuda el entrenador tienen sus propios récords.
help-pointer-heading = Dedo y ratón
help-pointer = Desliza o arrastra en cualquier parte de la ventana.
help-arrows = Si no puedes deslizar ni usar teclas, muestra cuatro flechas y tócalas o haz clic en ellas.
help-screen-keys = Tab y las flechas pasan de un botón a otro, y Enter lo activa. En un análisis, izquierda y derecha recorren las jugadas, arriba y abajo saltan entre momentos, y puedes probar jugadas con el dedo o con la tecla de pista.
help-gamepad-heading = Gamepad
help-gamepad = Desliza con la cruceta o un stick. De los cuatro botones frontales, el de abajo confirma, el derecho abre el menú o vuelve atrás, el izquierdo deshace y el de arriba da una pista. Los botones superiores mueven la selección.
