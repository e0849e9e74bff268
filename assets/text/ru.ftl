### Russian. Model-made from en.ftl, and not checked by a native speaker.

## This language

language-name = Русский
language-called = { $tag ->
    [en] Английский
    [de] Немецкий
    [es] Испанский
    [fr] Французский
    [ja] Японский
    [ko] Корейский
    [pt-BR] Португальский
    [ru] Русский
   *[zh-Hans] Китайский
}

## Numbers, dates and punctuation

thousands-separator = { " " }
percent = { $number }%
percent-fine = { $whole },{ $tenths }%
date = { $day } { $month } { $year }
month-of-year = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
} { $year }
month = { $number ->
    [1] янв.
    [2] февр.
    [3] мар.
    [4] апр.
    [5] мая
    [6] июн.
    [7] июл.
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
}
weekday = { $number ->
    [1] пн
    [2] вт
    [3] ср
    [4] чт
    [5] пт
    [6] сб
   *[7] вс
}
date-and-time = { $date }, { $time }
seconds = { $whole },{ $tenths } с
points-won = +{ $points }
sentence = { $clause }.
paragraph = { $first } { $next }
list = { $first }, { $next }
details = { $first } · { $next }
captioned = { $caption }: { $value }
with-caveats = { $text } ({ $caveats })

## The game


## A message that ends in -line stands above the board, and has room for two lines of 45 Latin letters.

title = 2048
window-title = twenty48
score = СЧЁТ
best = РЕКОРД
new-game = Новая игра
controls-line = Ходите стрелками или { $letters }.
controls-line-rebound = Ходите своими клавишами.
controls-line-touch = Сдвигайте плитки свайпом.
controls-line-arrows = Сдвигайте плитки кнопками-стрелками.
game-over = Конец игры
move-count = Ходы: { $moves }
you-win = Есть { $tile }!
rule-line = Одинаковые плитки сливаются.
goal-line = Сливайте одинаковые и соберите { $tile }.
to-beat = ЦЕЛЬ
keep-going = Продолжить
back = Назад

## Boards and options

bad-row-count = на поле должно быть от 2 до 8 рядов, разделённых «/», «;» или переносом строки, а здесь их { $rows }
bad-row-length = длина ряда { $row } на поле равна { $cells }, а должна быть { $columns }
bad-shape = на поле должно быть от 2 до 8 столбцов и не меньше 8 клеток, а это поле { $rows }×{ $columns }
board-too-long = это слишком длинно для поля
bad-hex-digits = в шестнадцатеричной записи поля одна цифра на клетку, включая нули в начале, а здесь их { $digits }
hex-pattern = это шаблон решателя, где каждая f означает закреплённую плитку. Впишите вместо них настоящие плитки
blank-heading = первая строка таблицы пуста и может быть как заголовком, так и рядом. Впишите в её клетки 0 или удалите её
read-as-exponents = Числа прочитаны как показатели степени: 1 означает 2, а 11 означает 2048.
read-blank-column = Один столбец пуст во всех строках: это могут быть пустые клетки, а могут и не быть.
read-other-lines = Некоторые строки текста пропущены.
read-digit-order = Первая цифра принята за левую верхнюю клетку, хотя некоторые программы начинают с правой нижней.
read-digit-count = Каждая цифра принята за клетку. Для 4×4 допишите нули в начале до 16 цифр.
read-walls = Строки и столбцы из одних f приняты за стены.
read-as = Поле прочитано так: { $board }.
cell-not-a-number = ряд { $row }, столбец { $column } на поле: «{ $typed }» — не число (для пустой клетки пишите 0 или точку)
cell-not-a-tile = ряд { $row }, столбец { $column } на поле: «{ $typed }» — не плитка (2, 4, 8, 16 и так далее)
cell-too-large = ряд { $row }, столбец { $column } на поле: «{ $typed }» больше самой крупной плитки, которую можно ввести, — 1073741824
board-has-no-tile = на поле нет плиток, поэтому сделать ход нельзя
bad-size = size: «{ $typed }» не похоже на размер вроде 4 или 3x4. Каждая сторона от 2 до 8, всего не меньше 8 клеток
bad-seed = seed: «{ $typed }» не является целым числом от 0 до 18446744073709551615
bad-opening-tiles = opening-tiles: нужно 1 или 2, а не «{ $typed }»
bad-fours = fours: нужно 10 или 20, а не «{ $typed }»
size-differs-from-board = size равен { $size }, а поле { $board }
bad-language = lang: «{ $typed }» нет в списке ({ $tags })
bad-move-letter = ход { $number }: нужно L, R, U или D, а не «{ $typed }»
on-line = строка { $line }: { $error }

## Starting the window

built-without-window = в этой сборке нет окна; чтобы играть, соберите игру с функциями по умолчанию, или см. --help
no-display = не удалось открыть дисплей. Запустите twenty48 в графическом сеансе (он должен быть указан в DISPLAY или WAYLAND_DISPLAY) или найдите в --help команды, которым дисплей не нужен
no-gpu = не найдена подходящая видеокарта. Установите или обновите драйвер Vulkan, OpenGL, Metal или DirectX 12 (в Debian и Ubuntu пакет mesa-vulkan-drivers работает и без видеокарты)
missing-library = не хватает системной библиотеки. В Debian и Ubuntu установите libxkbcommon-x11-0, libxcursor1 и libxi6 ({ $detail })
gpu-failed = видеокарта или дисплей перестали работать. Запустите twenty48 снова

## For screen readers

board = Поле
empty-cell = пусто
board-rows = { $first }; { $next }
card-lines = { $first }. { $next }
said-score = Счёт { $score }.
said-merge = Слияние: { $value }.
said-new-tile = Новая плитка { $value }: ряд { $row }, столбец { $column }.
said-blocked = В эту сторону хода нет.
said-undone = Ход отменён.
said-help-offer = С помощью эта игра не пойдёт в рекорд. Enter — согласиться, ход — отказаться.
said-new-board = Новое поле.
said-autoplay-started = Играет тренер. Любая клавиша его остановит.
said-autoplay-stopped = Тренер остановился.

## The web page

bad-address = параметры в этом адресе не учтены: { $error }
web-description = Двигайте плитки, соединяйте одинаковые и соберите 2048. Работает без интернета.
web-loading = Загрузка игры
web-starting = Запуск
web-retry = Повторить
web-no-script = Игре нужен JavaScript. Включите его и обновите страницу.
web-too-old = Этот браузер слишком стар для игры. Обновите его или выберите один из этих:
web-sandboxed = Фрейм этого сайта не даёт игре работать. Откройте её отдельно по адресу:
web-download-failed = Не удалось загрузить игру. Проверьте подключение.
web-download-stalled = Загрузка слишком долго стояла на месте.
web-download-refused = Сайт передал игру не полностью.
web-crashed = Произошла ошибка, и игра остановилась.
web-grid-help = Теперь стрелки читают клетки, а буквы двигают плитки. Для выхода нажмите Esc или щёлкните мышью.
web-copy-by-hand = Скопируйте это:
web-paste-by-hand = Вставьте код или ссылку:
web-done = Готово
picked-file-unreadable = не удалось прочитать этот файл

## Undo, the menu and the rules

undo = Отменить
redo = Вернуть
best-assisted = РЕКОРД*
assisted-line = *У игр с помощью ({ $marks }) отдельный рекорд.
said-first-help = Теперь эта игра идёт в отдельный зачёт: РЕКОРД*.
help-costs = Игра не пойдёт в рекорд
help-accept = Да
help-decline = Играть без помощи
seen-line = *Вы уже видели эти плитки, поэтому рекорд не засчитается.
typed-line = *На поле из редактора рекорд не засчитывается.
imported-line = *В импортированной игре рекорд не засчитывается.
old-game-kept = Прошлая игра сохранена: «Меню», затем «История».
menu = Меню
this-game = Эта игра
menu-daily = Каждый день одни плитки для всех
menu-daily-done = На сегодня всё. Посмотрите итог
menu-rules = Новая игра на поле от 2×4 до 8×8
menu-this-game = Разбор, отправка другу, игра тренера
menu-practice = Уроки, ваши ошибки и любые позиции
menu-history = Все ваши игры, импорт и бэкап
menu-progress = Ваши рекорды и что подтянуть
menu-help = Правила, совет и управление
menu-settings = Язык, цвета, звук и клавиши
practice = Тренировка
last-shared = Последняя из открытых вами
streak-of = Серия: { $days }
watch-coach = Игра тренера
size-and-rules = Размер и правила
rule-size = Поле
size-other = Другое
size-rows = Ряды
size-columns = Столбцы
rule-opening-tiles = Плиток на старте
rule-fours = Как часто выпадает 4
rules-goal = Для победы соберите { $tile }.
rules-advanced = Особые правила
rules-note = Текущая игра останется в «Истории».
start-game = Начать
board-size = { $rows }×{ $columns }
one-in = 1 из { $count }

## History and statistics

history = История
history-empty = Здесь хранятся все ваши игры, даже неоконченные.
game-count = { $games ->
    [one] { $games } игра
    [few] { $games } игры
    [many] { $games } игр
   *[other] { $games } игр
}
by-date = Сначала новые
by-score = Сначала лучшие
save-list = Сохранить список
saved-game = Игра из истории
in-play = Текущая
points = { $score ->
    [one] { $score } очко
    [few] { $score } очка
    [many] { $score } очков
   *[other] { $score } очков
}
status-won = Победа
status-drawn = Ничья
status-lost = Проигрыш
status-open = Не окончена
status-unfinished = не окончена
daily-of = Игра дня за { $date }
challenge-of = Вызов: побить счёт { $score }
two-opening-tiles = 2 плитки на старте
more-fours = четвёрки 1 из 5
mark-undo = возврат хода
mark-coach = тренер
mark-typed = редактор
mark-import = импорт
mark-seen = знакомые плитки
assisted-by = Помощь: { $marks }
from-elsewhere = Сыграна не здесь
resume = Доиграть
delete = Удалить
delete-title = Удалить эту игру?
delete-warning = Вернуть её будет нельзя. Ваши рекорды останутся.
delete-daily = Это ваша игра дня. Без неё день не войдёт в серию.
delete-keep = Оставить
delete-confirm = Удалить навсегда
statistics-kind = Игры на поле { $board }
statistics-rules = Правила ваших игр
best-times = Лучшее время
assisted = С помощью
unassisted = Без помощи
best-score = Рекорд
highest-tile = Лучшая плитка
games = Игры
wins = Победы
no-games-yet = Таких игр пока нет
scores-plot = Счёт от игры к игре, максимум { $highest }

## Endings, times and challenges

rank = { $games ->
    [1] Ваша первая игра
   *[other] { $place ->
        [1] Ваш лучший счёт из { $games }
       *[other] { $place }-е место из { $games }
    }
}
rank-assisted = { $games ->
    [1] Ваша первая игра с помощью
   *[other] { $place }-е место из { $games } (с помощью)
}
played-for = Время { $time }
show-cause = Показать
splits = Время до каждой крупной плитки
time-plot = Куда ушло время, всего { $time }
slowest-move = Самый долгий ход: { $time }
send-back = Ответить
rivalry-won = Вы победили: { $yours } против { $theirs }.
rivalry-lost = Победил соперник: { $theirs } против { $yours }.
rivalry-drawn = Ничья: у обоих по { $yours }.
split = { $tile } за { $time }
split-ahead = на { $gap } быстрее
split-behind = на { $gap } медленнее
clock = Секундомер
show = Вкл.
hide = Выкл.
arrows = Стрелки на экране
score-to-beat = Счёт соперника
score-to-beat-assisted = Счёт соперника (с помощью)
challenge-about = Вам выпадут те же плитки, что и сопернику. Поле: { $rules }.
challenge-answered = На ваш вызов ответили
they-had-help = Соперник играл с помощью.
your-score = Вы
their-score = Соперник
challenge-accept = Принять
challenge-again = Сыграть снова
challenge-seen = Вы уже видели эти плитки, поэтому рекорд в игре с ними не засчитается.
shared-board = Присланное поле
keep-dead-game = Добавить в «Историю»
game-filed = Игра сохранена в истории.

## The daily game

daily = Игра дня
daily-about = Сегодня, { $date }, всем выпадают одни и те же плитки. Соберите 2048 или доиграйте до конца, чтобы продлить серию.
daily-line = Игра дня за { $date }.
daily-line-repeat = Вы уже играли с этими плитками, так что это тренировка.
daily-line-late = Эта игра дня уже прошла и в зачёт не идёт.
attempt-repeat = повтор
attempt-late = с опозданием
daily-first-result = Ваш итог: { $points }, плитка { $tile }
daily-play = Начать игру дня
daily-return = Вернуться к игре
daily-leave = Новая обычная игра
daily-today = Сегодняшняя игра
daily-spoiler = Сначала сыграйте с этими плитками сами. Если посмотреть или сохранить эту игру, день не войдёт в серию.
daily-copy = Отправить итог
daily-see = Открыть игру
calendar = Прошлые дни
calendar-about = В каждом дне указана ваша крупнейшая плитка. День, сыгранный позже, отмечен * и в серию не идёт.
month-before = Предыдущий месяц
month-after = Следующий месяц
daily-result-button = Итог
daily-result = { $moves ->
    [one] twenty48, игра дня за { $date }: { $points }, плитка { $tile }, { $moves } ход, серия { $streak }
    [few] twenty48, игра дня за { $date }: { $points }, плитка { $tile }, { $moves } хода, серия { $streak }
    [many] twenty48, игра дня за { $date }: { $points }, плитка { $tile }, { $moves } ходов, серия { $streak }
   *[other] twenty48, игра дня за { $date }: { $points }, плитка { $tile }, { $moves } ходов, серия { $streak }
}
streak = Серия
days-finished = Пройдено дней

## Sharing

share = Отправить
share-whole = Вся игра
share-whole-about = Все ходы, чтобы посмотреть игру или продолжить её в другом месте.
share-challenge = Вызов
share-challenge-about = Те же плитки и ваш счёт, который нужно побить.
copy-link = Копир. ссылку
copy-code = Копир. код
save-file = В файл
copied = Скопировано.
not-copied = буфер обмена недоступен. Сохраните в файл
file-saved = Сохранено: { $path }
file-not-saved = не удалось сохранить файл: { $error }
import = Открыть чужую игру
import-and-backup = Импорт и бэкап
import-about = Вставьте код игры или ссылку на неё либо перетащите файл в это окно. Ваша игра останется как есть.
import-formats = Также открываются: { $formats }.
paste = Вставить
pick-file = Выбрать файл
no-file-dialog = окно выбора файла недоступно, а в папке { $folder } такого файла нет. Перетащите его в это окно
nothing-to-paste = в буфере обмена нет текста
opening = Открываем игру: { $percent }%
shared-game = Присланная игра
challenge = Вызов
play-same-tiles = Играть с теми же плитками
add-and-resume = Сохранить и доиграть
own-game-stays = Что бы вы ни выбрали, ваша игра останется в «Истории».

## Records that cannot be read

formats = повторы 2048verse и 2048next, .game2048.json от andstatus и gameState из оригинальной игры
not-a-record = это не запись, не код и не ссылка twenty48. Из других форматов открываются { $formats }
unsupported-size = в этой игре поле { $rows }×{ $columns }. Открываются поля со сторонами от 2 до 8, в которых не меньше 8 клеток
stray-character = в записи 2048verse есть недопустимый символ. Возможно, она сохранена не в той кодировке
other-rules = игра шла по другим правилам, например с другой долей четвёрок, ходами по диагонали или другими плитками
analysis-is-no-game = это анализ в формате 2048EndgameTablebase, а не игра. Откройте запись самой игры
illegal-tile = { $number ->
    [0] неверные стартовые плитки: нужны одна или две плитки 2 или 4, каждая на своей клетке
   *[other] после хода { $number } на пустой клетке должна появиться одна новая плитка 2 или 4, но в этой игре это не так
}
ends-elsewhere = ходы игры не приводят к её последней позиции, значит, часть из них пропущена
only-last-board = В файле не хватает ходов, как бывает после отмен, поэтому открыто только последнее поле.
only-last-moves = В файле не хватает ходов, как бывает после отмен, поэтому открыт только конец игры. Ходов: { $moves }.
half-score = Та программа начисляет вдвое меньше очков, поэтому здесь счёт вдвое больше.
bad-gzip = файл gzip повреждён или обрезан
record-too-large = это превышает предел в 64 МБ
record-too-long = запись превышает предел в 10 миллионов ходов
record-cut-off = запись обрывается, не дойдя до конца
record-malformed = ошибка в записи: строка { $line }, столбец { $column }
record-lacks-field = в записи нет верного значения «{ $name }»
record-from-newer-version = для этой записи нужна более новая версия twenty48
code-cut-off = код обрезан или изменён: он короче, чем в нём указано
code-altered = код изменён: контрольная сумма не совпадает
code-invalid = код описывает невозможное поле
illegal-move = ход { $number } в записи ({ $letter }) невозможен: в эту сторону не сдвигается ни одна плитка
file-unreadable = не удалось прочитать { $path }: { $error }

## Saving

not-saved = Не сохранено
not-saved-line = Эта игра не сохраняется. Сделайте бэкап.
not-saved-because = Ваша игра не сохраняется: { $error }.
saved-again = Всё снова сохранено.
old-game-not-saved = Не удалось сохранить прошлую игру. Она останется в «Истории», пока вы не закроете twenty48.
unsaved-games = { $games ->
    [1] Одна игра не сохранена и пропадёт, если выйти сейчас.
    [one] { $games } игра не сохранена и пропадёт, если выйти сейчас.
    [few] { $games } игры не сохранены и пропадут, если выйти сейчас.
    [many] { $games } игр не сохранены и пропадут, если выйти сейчас.
   *[other] { $games } игр не сохранены и пропадут, если выйти сейчас.
}
saving-fails = Сохранить не удаётся: { $error }. Попытки повторяются каждые несколько секунд.
copy-unsaved = { $games ->
    [1] Копировать текст
   *[other] Копировать тексты
}
copy-unsaved-about = Сохраните скопированный текст где угодно, а потом вставьте его в twenty48.
leave-title = Выйти из игры?
leave-stay = Играть дальше
leave-anyway = Всё же выйти
left-unsaved = { $games ->
    [1] не удалось сохранить игру: { $error }. Откройте её код командой twenty48 --open CODE
    [one] не удалось сохранить { $games } игру: { $error }. Откройте каждый код командой twenty48 --open CODE
    [few] не удалось сохранить { $games } игры: { $error }. Откройте каждый код командой twenty48 --open CODE
    [many] не удалось сохранить { $games } игр: { $error }. Откройте каждый код командой twenty48 --open CODE
   *[other] не удалось сохранить { $games } игр: { $error }. Откройте каждый код командой twenty48 --open CODE
}
not-deleted = не удалось удалить игру: { $error }
browser-storage-refused = хранилище браузера заполнено или заблокировано
save-missing = сохранённая игра не найдена
deleted-elsewhere = эта игра удалена вне этого окна. Если играть дальше, она сохранится снова
save-damaged = сохранённая игра повреждена
save-set-aside = повреждённое сохранение убрано отдельно, остальные игры целы
save-from-newer-version = одно из сохранений сделано в более новой версии twenty48 и оставлено без изменений
save-unreadable = не удалось прочитать сохранение: { $error }

## Backups

back-up = Бэкап
open-own-tab = Открыть в новой вкладке
backup-about = Бэкап — это резервная копия: один файл со всеми вашими играми, рекордами, сериями, задачами и настройками.
backup-save = Сохранить бэкап
restore-about = Игры из бэкапа добавятся к тем, что уже есть. Ни те, ни другие не пропадут.
restore-pick = Восстановить из бэкапа
restoring = Восстановление из бэкапа: { $percent }%
restored-added = { $games ->
    [0] Из бэкапа не добавлено ни одной игры.
    [1] Из бэкапа добавлена одна игра.
    [one] Из бэкапа добавлена { $games } игра.
    [few] Из бэкапа добавлены { $games } игры.
    [many] Из бэкапа добавлено { $games } игр.
   *[other] Из бэкапа добавлено { $games } игр.
}
restored-already-here = { $games ->
    [1] Одна игра здесь уже была.
    [one] { $games } игра здесь уже была.
    [few] { $games } игры здесь уже были.
    [many] { $games } игр здесь уже было.
   *[other] { $games } игр здесь уже было.
}
restored-deleted = С тех пор удалено здесь и не возвращено: { $games }.
restored-old-deletions = Запоминаются только последние 1000 удалений, поэтому игры, удалённые раньше, могли вернуться.
restored-damaged = Повреждено ещё до бэкапа: { $files }.
restored-left-out = { $games ->
    [1] Одна игра есть только в бэкапе, поэтому не удаляйте файл.
    [one] { $games } игра есть только в бэкапе, поэтому не удаляйте файл.
    [few] { $games } игры есть только в бэкапе, поэтому не удаляйте файл.
    [many] { $games } игр есть только в бэкапе, поэтому не удаляйте файл.
   *[other] { $games } игр есть только в бэкапе, поэтому не удаляйте файл.
}
restored-newer-parts = Для части данных нужна более новая версия twenty48, поэтому не удаляйте файл.
restore-stopped = Сохранить удалось не всё: { $error }.
not-a-backup = это не бэкап twenty48
game-is-no-backup = это одна игра, а не бэкап. Откройте её командой twenty48 --open FILE
backup-is-no-game = это бэкап, а не одна игра. Восстановите его командой twenty48 restore FILE
backup-too-large = бэкап превышает предел в 64 МБ
backup-too-many-files = бэкап превышает предел в 200 000 файлов
backup-cut-off = бэкап обрезан, поэтому ничего не восстановлено
backup-damaged = бэкап повреждён, поэтому ничего не восстановлено
backup-from-newer-version = для этого бэкапа нужна более новая версия twenty48, поэтому ничего не восстановлено
backup-incomplete = в бэкап не вошли данные, которые не удалось прочитать: { $error }
backup-has-damage = в бэкап вошло всё, но эти файлы повреждены и не восстановятся целиком: { $files }
nothing-to-back-up = для бэкапа пока нет данных
storage-erased-when-unused = Safari стирает игры, если не заходить неделю. Бэкап их сбережёт.
storage-starts-empty = Игр из Safari здесь нет. Сделайте там бэкап и восстановите его здесь.
storage-erased-on-quit = Внутри этого сайта Safari стирает игры при закрытии.

## The coach

hint = Совет
hint-line = Сдвиньте { $way }: этот ход { $merit }.
hint-waiting = Тренер думает…
show-win = Показать верный путь
autoplay = Автоигра
autoplay-line = Играет тренер. Любая клавиша или касание его остановит.
autoplay-stop = Стоп
pace = Темп: { $pace }
pace-slow = низкий
pace-brisk = средний
pace-fast = высокий
pace-fastest = турбо
coach-failed = не удалось запустить тренера
coach-lacks-files = Файлы тренера для этого поля не загрузились. Он не знает шансов и видит только риск скоро проиграть
cancel = Отмена

## Why one move is better than another

way = { $direction ->
    [left] влево
    [right] вправо
    [up] вверх
   *[down] вниз
}
row-along = { $wall ->
    [left] левый столбец
    [right] правый столбец
    [up] верхний ряд
   *[down] нижний ряд
}
chance-tiny = <1%
chance-club = Шанс, что модель опытного игрока соберёт { $tile }
chance-expert = Шанс, что модель мастера соберёт { $tile }
chance-engine = Шанс, что компьютер соберёт { $tile }
chance-perfect = Точный шанс собрать { $tile } при идеальной игре
chance-unknown = Шанс здесь неизвестен, поэтому ходы оценены по риску скоро проиграть
chance-past-largest = Вы собрали самую крупную плитку, возможную на этом поле
grade-best = Лучший
grade-good = Хороший
grade-slip = Слабый
grade-mistake = Ошибка
grade-blunder = Зевок
grade-autoplay = Автоигра
formation-block = Блок
formation-snake = Змейка
plan = { $formation }, собирается плитка { $tile }
verdict = Ход «{ $way }» { $reason }.
merit-only = единственно возможный
merit-makes = собирает { $tile }
merit-certain = наверняка собирает { $tile } (ходов: до { $moves })
merit-as-good = почти не уступает ходу { $best }
merit-safer = снижает риск скорого проигрыша
merit-corner = оставляет плитку { $tile } в углу
merit-leaves-corner = стоит того, чтобы увести { $tile } из угла
merit-row = сохраняет { $row } целым
merit-unforced = снижает риск вынужденного хода { $slide }
merit-return = ставит плитку { $tile } в угол
merit-untrapped = не оставляет плитку { $tile } запертой
merit-merge = соединяет две плитки { $tile }
merit-line-up = оставляет две плитки { $tile } на одной линии
merit-room = оставляет больше места
merit-formation = оставляет закреплённые плитки на месте
merit-chain = держит плитку { $tile } рядом с { $larger }
merit-chance = даёт лучший шанс собрать { $tile }
merit-engine = выбран компьютером
flaw-risk = { $moves ->
    [one] грозит проигрышем в течение { $moves } хода ({ $chance })
    [few] грозит проигрышем в течение { $moves } ходов ({ $chance })
    [many] грозит проигрышем в течение { $moves } ходов ({ $chance })
   *[other] грозит проигрышем в течение { $moves } ходов ({ $chance })
}
flaw-corner = уводит плитку { $tile } из угла
flaw-row = разрушает { $row }
flaw-forced = грозит вынужденным ходом { $slide } ({ $chance })
flaw-return = не возвращает плитку { $tile } в угол
flaw-trapped = оставляет плитку { $tile } запертой среди более крупных
flaw-merge = упускает слияние двух плиток { $tile }
flaw-line-up = оставляет две плитки { $tile } порознь
flaw-room = оставляет меньше места
flaw-formation = сдвигает закреплённые плитки
flaw-chain = оставляет плитку { $tile } в стороне от { $larger }
flaw-chance = снижает шанс собрать { $tile }
pattern-corner-given-up = крупнейшая плитка ушла из угла
pattern-forced-slide = вы рискнули остаться с одним плохим ходом
pattern-row-broken = вы разрушили ряд крупных плиток
pattern-return-missed = крупнейшая плитка не вернулась в угол
pattern-tile-trapped = мелкая плитка застряла среди крупных
pattern-merge-missed = вы упустили слияние
pattern-rescue-missed = вы не заметили ход понадёжнее
pattern-crowding = вы дали полю заполниться
pattern-disorder = плитки перемешались
pattern-bad-luck = новая плитка легла неудачно
pattern-slow-decline = поле понемногу заполнилось
pattern-good-move = Отличный ход

## The review of a game

turning-point = Перелом
lost-at = Роковой ход { $number }: { $pattern }
mistake-count = { $count ->
    [0] Явных ошибок нет
    [1] Одна поучительная ошибка
    [one] { $count } поучительная ошибка
    [few] { $count } поучительные ошибки
    [many] { $count } поучительных ошибок
   *[other] { $count } поучительных ошибок
}
no-moves-to-review = Не сделано ни одного хода
review-lacks-files = Файлы тренера не загрузились
chance-plot = Шанс собрать следующую крупную плитку от первого хода до последнего
accuracy = Точность
standard-beginner = Новичок
standard-fair = Неплохо
standard-good = Хорошо
standard-excellent = Отлично
luck = Везение
luck-good = Большое
luck-average = Среднее
luck-bad = Малое
moment-risk = { $moves ->
    [one] Ход «{ $played }» грозил проигрышем в течение { $moves } хода ({ $chance } против { $against } при ходе { $other }).
    [few] Ход «{ $played }» грозил проигрышем в течение { $moves } ходов ({ $chance } против { $against } при ходе { $other }).
    [many] Ход «{ $played }» грозил проигрышем в течение { $moves } ходов ({ $chance } против { $against } при ходе { $other }).
   *[other] Ход «{ $played }» грозил проигрышем в течение { $moves } ходов ({ $chance } против { $against } при ходе { $other }).
}
moment-forced = Ход «{ $played }» грозил вынужденным ходом { $slide } ({ $chance } против { $against } при ходе { $other }).
moment-corner = Ход «{ $played }» увёл плитку { $tile } из угла. Ход «{ $better }» оставил бы её на месте.
moment-row = Ход «{ $played }» разрушил { $row }. Ход «{ $better }» сохранил бы его целым.
moment-return = Ход «{ $played }» не вернул плитку { $tile } в угол. Ход «{ $better }» поставил бы её туда.
moment-trapped = Ход «{ $played }» оставил плитку { $tile } запертой среди более крупных. Ход «{ $better }» этого бы не допустил.
moment-merge = Ход «{ $played }» упустил слияние. Ход «{ $better }» соединил бы две плитки { $tile }.
moment-line-up = Ход «{ $played }» оставил две плитки { $tile } порознь. Ход «{ $better }» поставил бы их в линию.
moment-room = { $cells ->
    [one] После хода «{ $played }» на поле стало тесно: { $cells } пустая клетка против { $against } при ходе { $other }.
    [few] После хода «{ $played }» на поле стало тесно: { $cells } пустые клетки против { $against } при ходе { $other }.
    [many] После хода «{ $played }» на поле стало тесно: { $cells } пустых клеток против { $against } при ходе { $other }.
   *[other] После хода «{ $played }» на поле стало тесно: { $cells } пустых клеток против { $against } при ходе { $other }.
}
moment-formation = Ход «{ $played }» сдвинул закреплённые плитки. Ход «{ $better }» оставил бы их на месте.
moment-chain = Ход «{ $played }» оставил плитку { $tile } в стороне от { $larger }. После хода «{ $better }» они стояли бы рядом.
moment-chance = Ход «{ $played }» снизил шанс собрать { $tile } ({ $chance } против { $against } при ходе { $other }).
moment-good-move = В трудной позиции хорош был только ход «{ $played }»: он { $merit }.
moment-slow-decline = В проигрыше не виноват какой-то один ход или плитка. С этого момента поле понемногу заполнялось плитками, которым не с чем было слиться.
outcome-forced = Так и вышло.
outcome-forced-into-row = Так и вышло, и в { $row } попала плитка { $tile }.
outcome-not-forced = На этот раз обошлось.
outcome-corner-taken = Угол заняла плитка { $tile }.
outcome-row-entered = В него попала плитка { $tile }.
outcome-never-returned = В угол она так и не вернулась.
outcome-lost = { $moves ->
    [0] На следующей плитке игра закончилась.
    [1] Через ход игра закончилась.
    [one] Через { $moves } ход игра закончилась.
    [few] Через { $moves } хода игра закончилась.
    [many] Через { $moves } ходов игра закончилась.
   *[other] Через { $moves } ходов игра закончилась.
}
luck-sound = Ход «{ $played }» был верным.
luck-ended = Новая плитка { $tile } положила конец игре (вероятность была { $chance }).
luck-forced = Новая плитка { $tile } вынудила пойти { $slide } (вероятность была { $chance }).
luck-corner = Новая плитка { $tile } попала в ваш угол (вероятность была { $chance }).
luck-fell-badly = Новая плитка { $tile } оказалась одной из худших, что могли выпасть.

## The analysis screen

analyse = Анализ
analysis = Анализ
watch = Просмотр и анализ
move-of = Ход { $number } из { $moves }
last-board = Последняя позиция
last-board-over = Точки на графике отмечают важные моменты.
last-board-open = Чтобы оценить последнюю позицию, продолжите игру и попросите совет.
replay-position = Ход
replay-speed = Темп
play = Пуск
pause = Пауза
step-back = Ход назад
step-forward = Ход вперёд
previous-moment = Предыдущий момент
next-moment = Следующий момент
speed = { $times }×
play-on = Доиграть
reviewing = Разбор игры: { $percent }%
review-stop = Прервать разбор
review-start = Разобрать игру
ellipsis = …
way-played = { $way } (сыграно)
way-blocked = Хода нет
autoplay-move = Так ходит автоигра. Она набирает как можно больше очков, а эти числа измеряют другое.
trying = Пробные ходы
moves-tried = { $moves ->
    [0] Попробуйте любой ход
    [one] { $moves } пробный ход
    [few] { $moves } пробных хода
    [many] { $moves } пробных ходов
   *[other] { $moves } пробных ходов
}
trying-note = Новые плитки здесь случайны, и ничего не сохраняется.
trying-over = Отмените ход и попробуйте другой.
trying-return = Вернуться к игре
chance-of-tile = Шанс собрать { $tile }
count-of = { $count } из { $total }

## Setting up a board

editor = Редактор поля
editor-about = Разберите любую позицию или повторяйте игру из другого приложения.
editor-cell = Ряд { $row }, столбец { $column }: { $tile }
editor-stuck = На этом поле нет ходов
editor-empty = Пусто
editor-double = ×2
editor-play = Играть
follow = Следить за игрой
follow-first = Сделайте здесь тот же ход, что и в другой игре.
follow-edit = Исправить поле
follow-on = Следить дальше
follow-place = Поставьте новую плитку
follow-help = Нажмите на клетку один раз для 2 и ещё раз для 4. Или выберите её стрелками и нажмите 2 или 4.
editor-clear = Стереть
editor-help = Нажмите на клетку, затем на плитку для неё. Или вводите числа, переходя к следующей клетке пробелом. Вставленные числа заполнят всё поле.

## Puzzles

puzzles-own = Ваши ошибки
puzzles-own-about = Позиции из ваших игр и уроки, в которых вы ошиблись.
puzzles-none-yet = Доиграйте игру до конца, и здесь появятся ваши ошибки.
puzzles-due = Повторить: { $count }
drills = Эндшпили
drills-about = Соберите огромную плитку, не сдвигая крупные.
drill-task = Соберите вторую { $tile }: цепочка слияний даст { $target }.
drill-task-single = Соберите вторую { $tile } и объедините обе.
drill-again = Заново
drill-mend = Верните крупные плитки на место или начните заново.
drill-broken = Построение нарушено
drill-mistake = Последняя ошибка
lessons = Уроки
difficulty-easy = Легко
difficulty-medium = Средне
difficulty-hard = Сложно
puzzle-own = Из вашей игры
puzzle-again = 2-я попытка
puzzle-task = Найдите лучший ход
puzzle-own-task = Здесь вы однажды ошиблись. Подойдёт любой ход не хуже, чем у тренера.
puzzle-show = Показать ответ
puzzle-right = Верно
puzzle-wrong = Не в этот раз
puzzle-answer = Ответ
puzzle-next = Далее
round-over = Конец раунда
round-result = { $result } с первой попытки
round-missed = { $missed ->
    [0] Раунд без ошибок.
    [1] Задача, в которой вы ошиблись, ещё вернётся.
   *[other] Задачи, в которых вы ошиблись, ещё вернутся.
}
round-done = Готово
round-more = Ещё раунд
lesson-corner = Держите угол
lesson-row = Главный ряд
lesson-forced = Ход про запас
lesson-return = Верните угол
lesson-trapped = Запертые плитки
lesson-merge = Найдите слияние
lesson-rescue = Найдите спасение
rule-corner = Место самой крупной плитки — в углу. Там её и держите.
rule-row = Никогда не уводите крупные плитки от их стенки.
rule-forced = Три полных ряда без слияний вынуждают идти не в ту сторону.
rule-return = Верните самую крупную плитку в угол, пока его не заняла новая.
rule-trapped = Мелкой плитке среди крупных не с чем слиться.
rule-merge = Ставьте одинаковые плитки рядом, начиная с самых крупных.
rule-rescue = На полном поле прикиньте, какие ходы оставит вам каждая новая плитка.

## Habits and progress

progress = Прогресс
habit = Ваша привычка
habit-count = { $losses ->
    [1] { $habit }. Так было в последней проигранной игре.
    [one] { $habit }. Так было в { $count } из { $losses } последней проигранной игры.
    [few] { $habit }. Так было в { $count } из { $losses } последних проигранных игр.
    [many] { $habit }. Так было в { $count } из { $losses } последних проигранных игр.
   *[other] { $habit }. Так было в { $count } из { $losses } последних проигранных игр.
}
habit-in-games = { $habit } в { $count } из { $games } игр.
habit-corner = Вы не удержали самую крупную плитку в углу
habit-row = Вы разрушили свой главный ряд
habit-forced = Вынужденный ход разрушил ваш главный ряд
habit-return = Вы упустили шанс вернуться в угол
habit-trapped = Из-за запертой мелкой плитки поле забилось
habit-merge = Из-за упущенного слияния поле забилось
habit-rescue = Вы не нашли выхода из трудной позиции
habit-none = В последних проигрышах какой-то одной привычки не видно.
habit-unknown = Доиграйте игру до конца, и тренер объяснит причину проигрыша.
habit-practise = Отработать
habit-reviewing = { $games ->
    [1] Разбираем ещё одну игру…
    [one] Разбираем ещё { $games } игру…
    [few] Разбираем ещё { $games } игры…
    [many] Разбираем ещё { $games } игр…
   *[other] Разбираем ещё { $games } игр…
}
habit-unreviewed = { $games ->
    [1] Не удалось разобрать одну игру.
    [one] Не удалось разобрать { $games } игру.
    [few] Не удалось разобрать { $games } игры.
    [many] Не удалось разобрать { $games } игр.
   *[other] Не удалось разобрать { $games } игр.
}
progress-rates = { $games ->
    [1] Плитки, собранные за одну игру
    [one] Плитки, собранные за { $games } игру
    [few] Плитки, собранные за { $games } игры
    [many] Плитки, собранные за { $games } игр
   *[other] Плитки, собранные за { $games } игр
}
progress-too-few = После четырёх игр здесь появится сравнение последних с предыдущими.
progress-mean = Средний счёт
progress-made = Игры, где собрана плитка { $tile }
progress-lately = Последние { $count }
progress-before = Предыдущие { $count }

## Settings

settings = Настройки
settings-other = Ещё
follow-system = Авто
theme = Тема
theme-light = Светлая
theme-dark = Тёмная
theme-high-contrast = Контраст
motion = Анимация
motion-off = Нет
motion-slow = Медл.
motion-normal = Обычно
motion-fast = Быстро
sound = Звук
mute = Тишина
sound-is-on = Звук включён.
sound-is-off = Звук выключен.
full-screen = Полный экран
built-without-gamepads = В этой сборке нет поддержки геймпада. Чтобы её добавить, соберите игру с --features gamepad.

## Choosing a language

language = Язык
language-of-system = Авто: { $language }
language-coming = Загрузка: { $language }…
language-note = Переводы сделаны ИИ-моделью, носители языков их не проверяли.
language-not-fetched = не удалось загрузить язык «{ $language }». Проверьте подключение и выберите его снова
language-lacks-font = не найден шрифт для языка «{ $language }». Установите подходящий, например Noto Sans CJK

## About

about = Об игре
about-version = twenty48 { $version }
about-licence = Свободная программа под лицензией MIT или Apache 2.0, на ваш выбор.
about-parts = В игре используются Bevy, шрифты Noto и другое свободное ПО, у каждого своя лицензия.
licences = Лицензии
licences-not-here = Эта сборка сделана из исходного кода, поэтому тексты лицензий лежат в исходниках каждого крейта.
not-opened = ни одна программа не смогла открыть { $path }

## Keys

keys = Клавиши
slide-left = Ход влево
slide-right = Ход вправо
slide-up = Ход вверх
slide-down = Ход вниз
key-left = стрелка влево
key-right = стрелка вправо
key-up = стрелка вверх
key-down = стрелка вниз
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-escape = Esc
keypad-key = Num { $key }
no-key = не задано
add-key = Новая клавиша
remove-key = Убрать: { $key }
reset-keys = Сбросить клавиши
reset-keys-about = Всем командам вернутся обычные клавиши, а ваши будут забыты.
keys-are-reset = Обычные клавиши возвращены.
press-a-key = Нажмите клавишу для команды «{ $command }».
fixed-keys = Esc, Tab, Enter и пробел управляют экранами, их выбрать нельзя.
key-is-dead = Эта клавиша лишь добавляет значок к следующей букве. Выберите другую.
key-is-browsers = Эту клавишу использует браузер. Выберите другую.
keys-unknown-layout = W, A, S и D — это клавиши, стоящие на этих местах в американской раскладке. Они двигают плитки, что бы на них ни было написано. Нажмите каждую по разу, и здесь появятся ваши буквы.
key-in-use = Клавиша занята
key-conflict = Клавиша «{ $key }» занята командой «{ $other }». Назначить её команде «{ $command }»?
key-is-last = Прежняя команда останется без клавиши.
move-key = Назначить

## How to play

help = Как играть
help-slide = Сделайте ход, и все плитки сдвинутся в эту сторону. Затем появится новая: 2 или 4.
help-merge = Две одинаковые плитки при встрече сливаются в одну, а её число идёт вам в счёт.
help-corner = Держите самую крупную плитку в углу, а следующую по величине — рядом. Старайтесь не уводить их от этой стенки.
help-goal = Для победы соберите { $tile }, а потом, если хотите, играйте дальше. Игра кончается, когда ходов больше нет.
help-saving = Каждый ход сохраняется. У игр с отменой ходов или помощью тренера отдельные рекорды.
help-pointer-heading = Касания и мышь
help-pointer = Проведите пальцем или мышью с зажатой кнопкой в любом месте окна.
help-arrows = Если свайпы и клавиши вам не подходят, включите четыре стрелки и нажимайте на них.
help-screen-keys = Tab и стрелки выбирают кнопку, Enter нажимает её. В анализе стрелки влево и вправо листают ходы, вверх и вниз — важные моменты, а свайп или клавиша совета позволяют пробовать ходы.
help-gamepad-heading = Геймпад
help-gamepad = Крестовина или стик двигает плитки. Из четырёх основных кнопок нижняя подтверждает выбор, правая открывает меню или ведёт назад, левая отменяет ход, а верхняя даёт совет. Бамперы перемещают фокус.
