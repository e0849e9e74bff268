### Brazilian Portuguese. Model-made from en.ftl, and not checked by a native speaker.

## This language

language-name = Português (Brasil)
language-called = { $tag ->
    [en] Inglês
    [de] Alemão
    [es] Espanhol
    [fr] Francês
    [ja] Japonês
    [ko] Coreano
    [pt-BR] Português
    [ru] Russo
   *[zh-Hans] Chinês
}

## Numbers, dates and punctuation

thousands-separator = { "." }
percent = { $number }%
percent-fine = { $whole },{ $tenths }%
date = { $day } { $month } { $year }
month-of-year = { $month ->
    [1] Janeiro
    [2] Fevereiro
    [3] Março
    [4] Abril
    [5] Maio
    [6] Junho
    [7] Julho
    [8] Agosto
    [9] Setembro
    [10] Outubro
    [11] Novembro
   *[12] Dezembro
} de { $year }
month = { $number ->
    [1] jan.
    [2] fev.
    [3] mar.
    [4] abr.
    [5] maio
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
}
weekday = { $number ->
    [1] seg
    [2] ter
    [3] qua
    [4] qui
    [5] sex
    [6] sáb
   *[7] dom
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
score = PONTOS
best = RECORDE
new-game = Novo jogo
controls-line = Deslize com as setas ou { $letters }.
controls-line-rebound = Deslize com suas teclas.
controls-line-touch = Deslize o dedo para mover as peças.
controls-line-arrows = Aperte uma seta para mover as peças.
game-over = Fim de jogo
move-count = Jogadas: { $moves }
you-win = Você fez { $tile }!
rule-line = Peças iguais se fundem.
goal-line = Junte peças iguais até chegar a { $tile }.
to-beat = A BATER
keep-going = Continuar
back = Voltar

## Boards and options

bad-row-count = um tabuleiro tem de 2 a 8 linhas, separadas por “/”, “;” ou quebras de linha, mas este tem { $rows }
bad-row-length = a linha { $row } do tabuleiro tem comprimento { $cells } em vez de { $columns }
bad-shape = um tabuleiro tem de 2 a 8 colunas e pelo menos 8 casas, mas este é { $rows }×{ $columns }
board-too-long = isto é longo demais para ser um tabuleiro
bad-hex-digits = um tabuleiro em hexadecimal tem um dígito por casa, com os zeros iniciais, mas este tem { $digits }
hex-pattern = isto é um padrão de um solucionador, em que cada f é uma peça fixa. Escreva as peças reais no lugar
blank-heading = a primeira linha da tabela está em branco e pode ser um cabeçalho ou uma linha do tabuleiro. Escreva 0 nas casas dela ou remova-a
read-as-exponents = Os números foram lidos como expoentes: 1 é um 2, e 11 é 2048.
read-blank-column = Uma coluna está em branco em todas as linhas: podem ser casas vazias ou nada.
read-other-lines = Algumas linhas do texto foram ignoradas.
read-digit-order = O primeiro dígito foi tomado como a casa superior esquerda, mas alguns programas começam embaixo à direita.
read-digit-count = Cada dígito foi tomado como uma casa. Para 4×4, ponha zeros no início até ter 16.
read-walls = Linhas e colunas inteiras de f foram tomadas como paredes.
read-as = O tabuleiro é lido como { $board }.
cell-not-a-number = linha { $row }, coluna { $column } do tabuleiro: “{ $typed }” não é um número (escreva 0 ou . para uma casa vazia)
cell-not-a-tile = linha { $row }, coluna { $column } do tabuleiro: “{ $typed }” não é uma peça (2, 4, 8, 16 etc.)
cell-too-large = linha { $row }, coluna { $column } do tabuleiro: “{ $typed }” passa da maior peça que pode ser digitada, 1073741824
board-has-no-tile = o tabuleiro não tem peças, então nenhuma jogada seria possível
bad-size = size: “{ $typed }” não é um tamanho como 4 ou 3x4. Cada lado vai de 2 a 8, com pelo menos 8 casas no total
bad-seed = seed: “{ $typed }” não é um número inteiro de 0 a 18446744073709551615
bad-opening-tiles = opening-tiles: “{ $typed }” não é 1 nem 2
bad-fours = fours: “{ $typed }” não é 10 nem 20
size-differs-from-board = size é { $size }, mas o tabuleiro é { $board }
bad-language = lang: “{ $typed }” não é nenhum destes: { $tags }
bad-move-letter = jogada { $number }: “{ $typed }” não é L, R, U nem D
on-line = linha { $line }: { $error }

## Starting the window

built-without-window = esta compilação não tem janela; para jogar, compile com os recursos padrão, ou consulte --help
no-display = não foi possível abrir nenhuma tela. Execute o twenty48 em uma sessão gráfica (DISPLAY ou WAYLAND_DISPLAY deve indicar uma) ou veja em --help os comandos que não precisam dela
no-gpu = nenhuma GPU utilizável foi encontrada. Instale ou atualize um driver Vulkan, OpenGL, Metal ou DirectX 12 (no Debian e no Ubuntu, o mesa-vulkan-drivers também funciona sem GPU)
missing-library = falta uma biblioteca do sistema. No Debian e no Ubuntu, instale libxkbcommon-x11-0, libxcursor1 e libxi6 ({ $detail })
gpu-failed = a GPU ou a tela parou de funcionar. Abra o twenty48 de novo

## For screen readers

board = Tabuleiro
empty-cell = vazia
board-rows = { $first }; { $next }
card-lines = { $first }. { $next }
said-score = Pontos: { $score }.
said-merge = Fusão: { $value }.
said-new-tile = Novo { $value } na linha { $row }, coluna { $column }.
said-blocked = Nada se move nessa direção.
said-undone = Jogada desfeita.
said-help-offer = Com ajuda, este jogo não valerá para seu recorde. Enter aceita, e uma jogada recusa.
said-new-board = Novo tabuleiro.
said-autoplay-started = O treinador está jogando. Aperte qualquer tecla para parar.
said-autoplay-stopped = O treinador parou.

## The web page

bad-address = as opções deste endereço foram ignoradas: { $error }
web-description = Deslize as peças, junte as iguais e chegue a 2048. Funciona offline.
web-loading = Carregando o jogo
web-starting = Iniciando
web-retry = Tentar de novo
web-no-script = O jogo precisa de JavaScript. Ative-o e recarregue esta página.
web-too-old = Este navegador é antigo demais para o jogo. Atualize-o ou use um destes:
web-sandboxed = O quadro deste site não deixa o jogo funcionar. Abra-o diretamente neste endereço:
web-download-failed = Não foi possível baixar o jogo. Verifique sua conexão.
web-download-stalled = O download ficou parado por tempo demais.
web-download-refused = O site não enviou o jogo inteiro.
web-crashed = O jogo parou por causa de um erro.
web-grid-help = Agora as setas leem as casas e as letras deslizam. Saia com Esc ou um clique.
web-copy-by-hand = Copie isto:
web-paste-by-hand = Cole um código ou link:
web-done = Pronto
picked-file-unreadable = não foi possível ler esse arquivo

## Undo, the menu and the rules

undo = Desfazer
redo = Refazer
best-assisted = RECORDE*
assisted-line = *Jogos com ajuda ({ $marks }) têm recorde à parte.
said-first-help = Este jogo agora conta para um recorde à parte, o RECORDE*.
help-costs = Não valerá para seu recorde
help-accept = Usar
help-decline = Seguir sem ajuda
seen-line = *Você já viu estas peças, então este jogo não vale recorde.
typed-line = *Um jogo com tabuleiro montado não vale recorde.
imported-line = *Um jogo importado não vale recorde.
old-game-kept = Seu último jogo fica em Menu, Histórico.
menu = Menu
this-game = Este jogo
menu-daily = Todo dia, as mesmas peças para todos
menu-daily-done = Feito por hoje. Veja seu resultado
menu-rules = Novo jogo em um tabuleiro de 2×4 a 8×8
menu-this-game = Analise, compartilhe ou veja o treinador
menu-practice = Lições, seus erros e tabuleiros livres
menu-history = Seus jogos, importação e backup
menu-progress = Seus recordes e o que melhorar
menu-help = As regras, uma dica e os controles
menu-settings = Idioma, cores, som e teclas
practice = Treino
last-shared = O último que você abriu
streak-of = Série: { $days }
watch-coach = Ver o treinador
size-and-rules = Tamanho e regras
rule-size = Tabuleiro
size-other = Outro
size-rows = Linhas
size-columns = Colunas
rule-opening-tiles = Peças iniciais
rule-fours = Peças novas que são 4
rules-goal = Chegue a { $tile } para vencer.
rules-advanced = Regras avançadas
rules-note = O jogo atual fica no Histórico.
start-game = Jogar
board-size = { $rows }×{ $columns }
one-in = 1 em { $count }

## History and statistics

history = Histórico
history-empty = Todos os seus jogos ficam aqui, terminados ou não.
game-count = { $games ->
    [1] Um jogo
   *[other] { $games } jogos
}
by-date = Mais recentes
by-score = Mais pontos
save-list = Salvar a lista
saved-game = Jogo salvo
in-play = Em jogo
points = { $score ->
    [1] { $score } ponto
   *[other] { $score } pontos
}
status-won = Vitória
status-drawn = Empate
status-lost = Derrota
status-open = Inacabado
status-unfinished = inacabado
daily-of = Jogo do dia { $date }
challenge-of = Desafio: bater { $score }
two-opening-tiles = 2 peças iniciais
more-fours = um 4 a cada 5
mark-undo = jogada desfeita
mark-coach = treinador
mark-typed = tabuleiro montado
mark-import = importação
mark-seen = peças já vistas
assisted-by = Com ajuda: { $marks }
from-elsewhere = Jogado em outro lugar
resume = Retomar
delete = Excluir
delete-title = Excluir este jogo?
delete-warning = Não será possível recuperá-lo. Seus recordes são mantidos.
delete-daily = Este é o seu jogo do dia. Sem ele, esse dia não contará para a sua série.
delete-keep = Manter
delete-confirm = Excluir de vez
statistics-kind = Jogos em { $board }
statistics-rules = Regras com que você já jogou
best-times = Melhores tempos
assisted = Com ajuda
unassisted = Sem ajuda
best-score = Recorde
highest-tile = Maior peça
games = Jogos
wins = Vitórias
no-games-yet = Ainda não há jogos deste tipo
scores-plot = Evolução dos pontos, até { $highest }

## Endings, times and challenges

rank = { $games ->
    [1] Seu primeiro jogo
   *[other] { $place ->
        [1] O melhor dos seus { $games } jogos
       *[other] { $place }º dos seus { $games } jogos
    }
}
rank-assisted = { $games ->
    [1] Seu primeiro jogo com ajuda
   *[other] { $place }º de { $games } jogos com ajuda
}
played-for = Tempo: { $time }
show-cause = Mostrar
splits = Tempo até cada peça grande
time-plot = Para onde foi o tempo, { $time } no total
slowest-move = Jogada mais lenta: { $time }
send-back = Devolver desafio
rivalry-won = Você venceu por { $yours } a { $theirs }.
rivalry-lost = Seu rival venceu por { $theirs } a { $yours }.
rivalry-drawn = Empate, com { $yours } para cada um.
split = { $tile } em { $time }
split-ahead = { $gap } de vantagem
split-behind = { $gap } de atraso
clock = Relógio
show = Exibir
hide = Ocultar
arrows = Setas na tela
score-to-beat = Pontos a bater
score-to-beat-assisted = Pontos a bater (com ajuda)
challenge-about = Você recebe as mesmas peças que seu rival, em { $rules }.
challenge-answered = Seu desafio voltou
they-had-help = O outro jogo teve ajuda.
your-score = Você
their-score = Rival
challenge-accept = Aceitar
challenge-again = Jogar de novo
challenge-seen = Você já viu estas peças, então um jogo com elas não vale recorde.
shared-board = Tabuleiro recebido
keep-dead-game = Salvar no Histórico
game-filed = O jogo foi guardado no histórico.

## The daily game

daily = Jogo do dia
daily-about = Em { $date }, todos recebem as mesmas peças. Chegue a 2048 ou jogue até o fim para manter sua série de dias.
daily-line = Jogo do dia { $date }.
daily-line-repeat = Você já jogou com estas peças, então este jogo é só treino.
daily-line-late = A data deste jogo do dia já passou, então ele não conta mais.
attempt-repeat = repetido
attempt-late = atrasado
daily-first-result = Seu resultado: { $points }, peça { $tile }
daily-play = Jogar o de hoje
daily-return = Voltar ao jogo
daily-leave = Novo jogo normal
daily-today = Jogo de hoje
daily-spoiler = Jogue primeiro com estas peças. Se você assistir a este jogo ou guardá-lo, esse dia não contará para a sua série.
daily-copy = Enviar resultado
daily-see = Ver o jogo
calendar = Dias anteriores
calendar-about = Cada dia mostra sua maior peça. Um dia jogado com atraso leva um * e não conta para a série.
month-before = Mês anterior
month-after = Próximo mês
daily-result-button = Resultado
daily-result = { $moves ->
    [1] twenty48, jogo do dia { $date }: { $points }, peça { $tile }, 1 jogada, série de { $streak }
   *[other] twenty48, jogo do dia { $date }: { $points }, peça { $tile }, { $moves } jogadas, série de { $streak }
}
streak = Série
days-finished = Dias concluídos

## Sharing

share = Enviar
share-whole = O jogo inteiro
share-whole-about = Todas as jogadas, para assistir ou continuar em outro lugar.
share-challenge = Um desafio
share-challenge-about = As mesmas peças, para tentarem bater seus pontos.
copy-link = Copiar link
copy-code = Copiar código
save-file = Salvar
copied = Copiado.
not-copied = não foi possível acessar a área de transferência. Tente salvar um arquivo
file-saved = Salvo como { $path }
file-not-saved = não foi possível salvar o arquivo: { $error }
import = Abrir o jogo de outra pessoa
import-and-backup = Importar e backup
import-about = Cole o código ou o link de um jogo, ou solte o arquivo dele nesta janela. Seu jogo fica como está.
import-formats = Também dá para abrir: { $formats }.
paste = Colar
pick-file = Escolher arquivo
no-file-dialog = não há seletor de arquivos aqui, nem um arquivo desse tipo em { $folder }. Solte um nesta janela
nothing-to-paste = não há texto na área de transferência
opening = Abrindo o jogo: { $percent }%
shared-game = Jogo recebido
challenge = Desafio
play-same-tiles = Jogar com essas peças
add-and-resume = Salvar e continuar
own-game-stays = Seja qual for a escolha, seu jogo fica no Histórico.

## Records that cannot be read

formats = replays do 2048verse e do 2048next, .game2048.json do andstatus e gameState do jogo original
not-a-record = isto não é um registro, código nem link do twenty48. Os outros formatos aceitos são { $formats }
unsupported-size = o jogo usa um tabuleiro { $rows }×{ $columns }. São aceitos lados de 2 a 8, com pelo menos 8 casas no total
stray-character = o replay do 2048verse contém um caractere inválido. Ele pode ter sido salvo com a codificação errada
other-rules = o jogo usa outras regras, como outra chance de 4, jogadas na diagonal ou outras peças
analysis-is-no-game = isto é uma análise no formato do 2048EndgameTablebase, e não um jogo. Abra o replay do próprio jogo
illegal-tile = { $number ->
    [0] as peças iniciais do jogo não são uma ou duas peças de 2 ou 4 em casas diferentes
   *[other] após a jogada { $number }, o jogo não tem uma única peça nova de 2 ou 4 em uma casa vazia
}
ends-elsewhere = as jogadas não levam ao tabuleiro final do jogo, então faltam algumas
only-last-board = Faltam jogadas no arquivo, como acontece após desfazer, então só o último tabuleiro foi aberto.
only-last-moves = Faltam jogadas no arquivo, como acontece após desfazer, então só o final foi aberto. Jogadas: { $moves }.
half-score = Esse programa conta metade dos pontos, então aqui a pontuação é o dobro.
bad-gzip = o arquivo gzip está danificado ou incompleto
record-too-large = isto passa do limite de 64 MB
record-too-long = o registro passa do limite de 10 milhões de jogadas
record-cut-off = o registro foi cortado antes do fim
record-malformed = o registro tem um erro de formato na linha { $line }, coluna { $column }
record-lacks-field = o registro não tem um campo “{ $name }” válido
record-from-newer-version = o registro precisa de uma versão mais nova do twenty48
code-cut-off = o código foi cortado ou alterado: é mais curto do que indica
code-altered = o código foi alterado: a soma de verificação não confere
code-invalid = o código descreve um tabuleiro que não pode existir
illegal-move = a jogada { $number } do registro ({ $letter }) é inválida: nenhuma peça pode deslizar nessa direção
file-unreadable = não é possível ler { $path }: { $error }

## Saving

not-saved = Não salvo
not-saved-line = Este jogo não está sendo salvo. Faça um backup.
not-saved-because = Seu jogo não está sendo salvo: { $error }.
saved-again = Tudo está salvo de novo.
old-game-not-saved = Seu último jogo não foi salvo. Fica no Histórico até você fechar o twenty48.
unsaved-games = { $games ->
    [1] Um jogo não está salvo e será perdido se você sair agora.
   *[other] { $games } jogos não estão salvos e serão perdidos se você sair agora.
}
saving-fails = Falha ao salvar: { $error }. Há uma nova tentativa a cada poucos segundos.
copy-unsaved = { $games ->
    [1] Copiar como texto
   *[other] Copiar como texto
}
copy-unsaved-about = Guarde o texto copiado onde quiser e cole no twenty48 depois.
leave-title = Sair sem salvar?
leave-stay = Seguir jogando
leave-anyway = Sim, sair
left-unsaved = { $games ->
    [1] não foi possível salvar um jogo: { $error }. Abra o código dele com twenty48 --open CODE
   *[other] não foi possível salvar { $games } jogos: { $error }. Abra cada código com twenty48 --open CODE
}
not-deleted = não foi possível excluir o jogo: { $error }
browser-storage-refused = o armazenamento do navegador está cheio ou bloqueado
save-missing = nenhum jogo salvo foi encontrado
deleted-elsewhere = este jogo foi excluído fora desta janela. Continuar jogando o salva de novo
save-damaged = o jogo salvo está danificado
save-set-aside = um arquivo danificado foi posto de lado; seus outros jogos estão seguros
save-from-newer-version = um arquivo salvo é de uma versão mais nova do twenty48 e ficou intacto
save-unreadable = não foi possível ler um arquivo salvo: { $error }

## Backups

back-up = Backup
open-own-tab = Abrir em nova aba
backup-about = Um backup é um só arquivo com todos os seus jogos, recordes, séries, puzzles e ajustes.
backup-save = Salvar backup
restore-about = Ao restaurar, os jogos do backup se somam aos daqui. Nada se perde em nenhum dos lados.
restore-pick = Restaurar um backup
restoring = Restaurando o backup: { $percent }%
restored-added = { $games ->
    [0] O backup não adicionou nenhum jogo.
    [1] O backup adicionou um jogo.
   *[other] O backup adicionou { $games } jogos.
}
restored-already-here = { $games ->
    [1] Um já estava aqui.
   *[other] { $games } já estavam aqui.
}
restored-deleted = Excluídos aqui depois e não recuperados: { $games }.
restored-old-deletions = Só as últimas 1.000 exclusões são lembradas, então jogos excluídos antes podem ter voltado.
restored-damaged = Danificado antes do backup: { $files }.
restored-left-out = { $games ->
    [1] Um jogo está só no backup, então guarde o arquivo.
   *[other] { $games } jogos estão só no backup, então guarde o arquivo.
}
restored-newer-parts = Uma parte precisa de uma versão mais nova do twenty48, então guarde o arquivo.
restore-stopped = Não foi possível salvar tudo: { $error }.
not-a-backup = isto não é um backup do twenty48
game-is-no-backup = isto é um jogo, e não um backup. Abra-o com twenty48 --open FILE
backup-is-no-game = isto é um backup, e não um jogo. Restaure-o com twenty48 restore FILE
backup-too-large = o backup passa do limite de 64 MB
backup-too-many-files = o backup passa do limite de 200.000 arquivos
backup-cut-off = o backup foi cortado antes do fim, então nada foi restaurado
backup-damaged = o backup está danificado, então nada foi restaurado
backup-from-newer-version = o backup precisa de uma versão mais nova do twenty48, então nada foi restaurado
backup-incomplete = falta no backup algo que não pôde ser lido: { $error }
backup-has-damage = o backup tem tudo, mas isto está danificado e não poderá ser restaurado por inteiro: { $files }
nothing-to-back-up = não há nada para salvar em um backup
storage-erased-when-unused = O Safari apaga seus jogos após uma semana sem uso. Guarde-os em um backup.
storage-starts-empty = Os jogos do Safari não estão aqui. Faça um backup lá e restaure aqui.
storage-erased-on-quit = Dentro deste site, o Safari apaga seus jogos ao fechar.

## The coach

hint = Dica
hint-line = Escolha “{ $way }”: { $merit }.
hint-waiting = O treinador está pensando…
show-win = Ver a vitória certa
autoplay = Automático
autoplay-line = O treinador está jogando. Toque ou aperte uma tecla para parar.
autoplay-stop = Parar
pace = Ritmo: { $pace }
pace-slow = Lento
pace-brisk = Ágil
pace-fast = Rápido
pace-fastest = Máximo
coach-failed = não foi possível iniciar o treinador
coach-lacks-files = Não foi possível baixar os arquivos do treinador para este tabuleiro. Ele não conhece as chances, só o risco de perder logo
cancel = Cancelar

## Why one move is better than another

way = { $direction ->
    [left] esquerda
    [right] direita
    [up] cima
   *[down] baixo
}
row-along = { $wall ->
    [left] coluna da esquerda
    [right] coluna da direita
    [up] linha de cima
   *[down] linha de baixo
}
chance-tiny = <1%
chance-club = Chance de um jogador de clube simulado chegar a { $tile }
chance-expert = Chance de um especialista simulado chegar a { $tile }
chance-engine = Chance de o computador chegar a { $tile }
chance-perfect = Chance exata de chegar a { $tile } com jogo perfeito
chance-unknown = Aqui não se conhece a chance. As jogadas são avaliadas pelo risco de perder logo
chance-past-largest = Você chegou à maior peça possível neste tabuleiro
grade-best = Melhor
grade-good = Boa
grade-slip = Lapso
grade-mistake = Erro
grade-blunder = Erro grave
grade-autoplay = Automático
formation-block = Bloco
formation-snake = Serpente
plan = { $formation }, montando um { $tile }
verdict = “{ $way }” { $reason }.
merit-only = é a única jogada possível
merit-makes = forma o { $tile }
merit-certain = garante o { $tile } em até { $moves } jogadas
merit-as-good = é uma opção quase tão boa quanto “{ $best }”
merit-safer = reduz o risco de perder logo
merit-corner = mantém seu { $tile } no canto
merit-leaves-corner = compensa tirar seu { $tile } do canto
merit-row = mantém unida sua { $row }
merit-unforced = arrisca menos ter que jogar “{ $slide }”
merit-return = leva seu { $tile } para um canto
merit-untrapped = não deixa nenhum { $tile } preso
merit-merge = funde duas peças de { $tile }
merit-line-up = deixa alinhadas duas peças de { $tile }
merit-room = deixa mais espaço
merit-formation = mantém suas peças fixas no lugar
merit-chain = deixa seu { $tile } ao lado do { $larger }
merit-chance = dá a maior chance de chegar a { $tile }
merit-engine = é a escolha do computador
flaw-risk = traz risco de perder em até { $moves } jogadas ({ $chance })
flaw-corner = tira seu { $tile } do canto
flaw-row = quebra sua { $row }
flaw-forced = pode forçar você a jogar “{ $slide }” ({ $chance })
flaw-return = deixa seu { $tile } fora do canto
flaw-trapped = deixa um { $tile } preso entre peças maiores
flaw-merge = deixa de fundir suas duas peças de { $tile }
flaw-line-up = mantém separadas suas duas peças de { $tile }
flaw-room = deixa menos espaço
flaw-formation = desloca suas peças fixas
flaw-chain = deixa seu { $tile } longe do { $larger }
flaw-chance = reduz a chance de chegar a { $tile }
pattern-corner-given-up = sua maior peça saiu do canto
pattern-forced-slide = você arriscou ficar só com uma jogada ruim
pattern-row-broken = você quebrou sua linha de peças grandes
pattern-return-missed = sua maior peça não voltou ao canto
pattern-tile-trapped = uma peça pequena ficou presa entre grandes
pattern-merge-missed = você perdeu uma fusão
pattern-rescue-missed = havia uma jogada mais segura
pattern-crowding = você deixou o tabuleiro encher
pattern-disorder = suas peças saíram de ordem
pattern-bad-luck = a peça nova caiu mal
pattern-slow-decline = o tabuleiro foi enchendo
pattern-good-move = Boa sacada

## The review of a game

turning-point = Momento decisivo
lost-at = Perdido na jogada { $number }: { $pattern }
mistake-count = { $count ->
    [0] Nenhum erro claro
    [1] Um erro que serve de lição
   *[other] { $count } erros que servem de lição
}
no-moves-to-review = Nenhuma jogada foi feita
review-lacks-files = Faltam os arquivos do treinador
chance-plot = Chance de chegar à próxima peça grande, da primeira à última jogada
accuracy = Precisão
standard-beginner = Iniciante
standard-fair = Razoável
standard-good = Boa
standard-excellent = Excelente
luck = Sorte
luck-good = Boa
luck-average = Normal
luck-bad = Ruim
moment-risk = “{ $played }” trouxe risco de perder em até { $moves } jogadas ({ $chance }, contra { $against } com “{ $other }”).
moment-forced = “{ $played }” podia forçar você a jogar “{ $slide }” ({ $chance }, contra { $against } com “{ $other }”).
moment-corner = “{ $played }” tirou seu { $tile } do canto. Com “{ $better }”, ele teria ficado lá.
moment-row = “{ $played }” quebrou sua { $row }. Com “{ $better }”, ela teria ficado unida.
moment-return = “{ $played }” deixou seu { $tile } fora do canto. Com “{ $better }”, ele teria ido para lá.
moment-trapped = “{ $played }” deixou um { $tile } preso entre peças maiores. “{ $better }” teria evitado isso.
moment-merge = “{ $played }” deixou passar uma fusão. “{ $better }” teria juntado suas duas peças de { $tile }.
moment-line-up = “{ $played }” manteve separadas suas duas peças de { $tile }. Com “{ $better }”, elas teriam se alinhado.
moment-room = “{ $played }” lotou o tabuleiro: { $cells ->
    [0] nenhuma casa vazia
    [1] 1 casa vazia
   *[other] { $cells } casas vazias
}, contra { $against } com “{ $other }”.
moment-formation = “{ $played }” deslocou suas peças fixas. “{ $better }” as teria mantido no lugar.
moment-chain = “{ $played }” deixou seu { $tile } longe do { $larger }. Com “{ $better }”, ficariam lado a lado.
moment-chance = “{ $played }” reduziu a chance de chegar a { $tile } ({ $chance }, contra { $against } com “{ $other }”).
moment-good-move = “{ $played }” era a única boa jogada na hora do aperto: { $merit }.
moment-slow-decline = Este jogo não foi perdido por uma só jogada ou peça. A partir daqui, o tabuleiro foi se enchendo de peças que não podiam se fundir.
outcome-forced = Foi o que aconteceu.
outcome-forced-into-row = Foi o que aconteceu, e um { $tile } entrou na sua { $row }.
outcome-not-forced = Você escapou dessa.
outcome-corner-taken = Um { $tile } tomou o lugar dele.
outcome-row-entered = Um { $tile } entrou nela.
outcome-never-returned = Ele não voltou mais ao canto.
outcome-lost = { $moves ->
    [0] A peça seguinte encerrou o jogo.
    [1] O jogo acabou uma jogada depois.
   *[other] O jogo acabou { $moves } jogadas depois.
}
luck-sound = “{ $played }” foi uma boa jogada.
luck-ended = O novo { $tile } encerrou o jogo (a chance era de { $chance }).
luck-forced = O novo { $tile } forçou você a jogar “{ $slide }” (a chance era de { $chance }).
luck-corner = O novo { $tile } caiu no seu canto (a chance era de { $chance }).
luck-fell-badly = O novo { $tile } foi uma das piores peças que podiam vir.

## The analysis screen

analyse = Analisar
analysis = Análise
watch = Ver e analisar
move-of = Jogada { $number } de { $moves }
last-board = Posição final
last-board-over = Os pontos no gráfico marcam os momentos importantes.
last-board-open = Para saber o que fazer nesta posição, continue o jogo e peça uma dica.
replay-position = Jogada
replay-speed = Ritmo
play = Reproduzir
pause = Pausar
step-back = Retroceder
step-forward = Avançar
previous-moment = Momento anterior
next-moment = Próximo momento
speed = { $times }×
play-on = Continuar
reviewing = Revisando o jogo: { $percent }%
review-stop = Parar a revisão
review-start = Revisar o jogo
ellipsis = …
way-played = { $way } (jogada)
way-blocked = Nada se move
autoplay-move = O modo automático faz esta jogada. Ele busca mais pontos, e não é isso que estes números medem.
trying = Testar jogadas
moves-tried = { $moves ->
    [0] Deslize para testar
    [1] Uma jogada testada
   *[other] { $moves } jogadas testadas
}
trying-note = Aqui as peças novas são aleatórias, e nada é salvo.
trying-over = Desfaça e tente outra direção.
trying-return = Voltar ao jogo
chance-of-tile = Chance de chegar a { $tile }
count-of = { $count } de { $total }

## Setting up a board

editor = Montar tabuleiro
editor-about = Analise um tabuleiro ou acompanhe um jogo feito em outro lugar.
editor-cell = Linha { $row }, coluna { $column }: { $tile }
editor-stuck = Não há jogadas neste tabuleiro
editor-empty = Vazia
editor-double = ×2
editor-play = Jogar
follow = Acompanhar um jogo
follow-first = Faça aqui a mesma jogada do seu outro jogo.
follow-edit = Corrigir o tabuleiro
follow-on = Continuar a acompanhar
follow-place = Coloque a peça nova
follow-help = Toque na casa para um 2, e de novo para um 4. Ou escolha a casa com as setas e aperte 2 ou 4.
editor-clear = Limpar
editor-help = Toque em uma casa e depois na peça. Ou digite cada número e passe à próxima casa com Espaço. Números colados preenchem o tabuleiro todo.

## Puzzles

puzzles-own = Seus erros
puzzles-own-about = Tabuleiros dos seus jogos e lições que você errou.
puzzles-none-yet = Jogue até o fim, e seus erros aparecem aqui.
puzzles-due = { $count } para repetir
drills = Finais
drills-about = Monte uma peça enorme sem mover as grandes.
drill-task = Crie outro { $tile }. Juntar os dois inicia uma cadeia até { $target }.
drill-task-single = Monte um segundo { $tile } e junte os dois.
drill-again = Recomeçar
drill-mend = Leve as peças grandes de volta ao lugar, ou recomece.
drill-broken = A formação está desfeita
drill-mistake = Último erro
lessons = Lições
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil
puzzle-own = Do seu jogo
puzzle-again = Nova chance
puzzle-task = Faça a melhor jogada
puzzle-own-task = Este tabuleiro já pegou você uma vez. Vale qualquer jogada tão boa quanto a do treinador.
puzzle-show = Ver a resposta
puzzle-right = Acertou
puzzle-wrong = Desta vez não
puzzle-answer = A resposta
puzzle-next = Próximo
round-over = Fim da rodada
round-result = { $result } na primeira tentativa
round-missed = { $missed ->
    [0] Uma rodada perfeita.
    [1] Aquele que você errou volta mais tarde.
   *[other] Aqueles que você errou voltam mais tarde.
}
round-done = Pronto
round-more = Outra rodada
lesson-corner = Segure o canto
lesson-row = Segure a linha maior
lesson-forced = Deixe uma saída
lesson-return = Retome o canto
lesson-trapped = Solte peças presas
lesson-merge = Ache a fusão
lesson-rescue = Saia do aperto
rule-corner = O lugar da sua maior peça é em um canto. Deixe-a lá.
rule-row = Nunca afaste suas peças grandes da borda.
rule-forced = Três linhas cheias e sem fusão forçam você a deslizar para o lado errado.
rule-return = Leve sua maior peça de volta antes que uma nova tome o lugar dela.
rule-trapped = Uma peça pequena entre grandes não se funde com nada.
rule-merge = Ponha as peças iguais lado a lado, começando pelas maiores.
rule-rescue = Com o tabuleiro cheio, pense nas opções que cada peça nova deixaria.

## Habits and progress

progress = Progresso
habit = Seu hábito
habit-count = { $losses ->
    [1] { $habit } na sua última derrota.
   *[other] { $habit } em { $count } das suas últimas { $losses } derrotas.
}
habit-in-games = { $habit } em { $count } destes { $games } jogos.
habit-corner = Você não manteve sua maior peça em um canto
habit-row = Você quebrou sua linha maior
habit-forced = Uma jogada forçada quebrou sua linha maior
habit-return = Você não viu como voltar ao canto
habit-trapped = Uma peça pequena presa travou seu tabuleiro
habit-merge = Uma fusão perdida travou seu tabuleiro
habit-rescue = Você não viu como sair de um aperto
habit-none = Nenhum hábito se destaca nas suas últimas derrotas.
habit-unknown = Jogue até o fim, e o treinador conta por que o jogo foi perdido.
habit-practise = Treinar
habit-reviewing = { $games ->
    [1] Revisando mais um jogo…
   *[other] Revisando mais { $games } jogos…
}
habit-unreviewed = { $games ->
    [1] Não foi possível revisar um jogo.
   *[other] Não foi possível revisar { $games } jogos.
}
progress-rates = { $games ->
    [1] Peças feitas no seu único jogo
   *[other] Peças feitas em { $games } jogos
}
progress-too-few = A partir de quatro jogos, os últimos são comparados com os anteriores.
progress-mean = Média de pontos
progress-made = Jogos que chegaram a { $tile }
progress-lately = Últimos { $count }
progress-before = { $count } anteriores

## Settings

settings = Ajustes
settings-other = Mais
follow-system = Auto
theme = Tema
theme-light = Claro
theme-dark = Escuro
theme-high-contrast = Contraste
motion = Animação
motion-off = Não
motion-slow = Lenta
motion-normal = Normal
motion-fast = Rápida
sound = Som
mute = Mudo
sound-is-on = Som ligado.
sound-is-off = Som desligado.
full-screen = Tela cheia
built-without-gamepads = Esta compilação não tem suporte a controle. Para isso, compile com --features gamepad.

## Choosing a language

language = Idioma
language-of-system = Auto: { $language }
language-coming = Carregando { $language }…
language-note = As traduções foram feitas por um modelo de IA, e nenhum falante nativo as revisou.
language-not-fetched = não foi possível baixar o idioma { $language }. Verifique sua conexão e escolha-o de novo
language-lacks-font = nenhuma fonte para { $language } foi encontrada. Instale uma, como a Noto Sans CJK

## About

about = Sobre
about-version = twenty48 { $version }
about-licence = Software livre, sob a licença MIT ou a licença Apache 2.0, como você preferir.
about-parts = Feito com Bevy, as fontes Noto e outros softwares livres, cada um com sua própria licença.
licences = Avisos de licença
licences-not-here = Esta versão foi compilada do código-fonte, então os avisos estão junto ao código de cada crate.
not-opened = nenhum programa conseguiu abrir { $path }

## Keys

keys = Teclas
slide-left = Para a esquerda
slide-right = Para a direita
slide-up = Para cima
slide-down = Para baixo
key-left = seta esquerda
key-right = seta direita
key-up = seta para cima
key-down = seta para baixo
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-escape = Esc
keypad-key = num. { $key }
no-key = sem tecla
add-key = Nova tecla
remove-key = Remover { $key }
reset-keys = Redefinir todas
reset-keys-about = Cada comando volta às teclas padrão, e as suas são esquecidas.
keys-are-reset = As teclas padrão voltaram.
press-a-key = Aperte uma tecla para “{ $command }”.
fixed-keys = Esc, Tab, Enter e Espaço controlam as telas e não podem ser escolhidas.
key-is-dead = Essa tecla só põe um acento na seguinte. Escolha outra.
key-is-browsers = Essa tecla é reservada pelo navegador. Escolha outra.
keys-unknown-layout = W, A, S e D são as teclas que ficam nessas posições em um teclado americano, e deslizam seja qual for a letra impressa. Aperte cada uma delas uma vez para ver aqui as letras do seu teclado.
key-in-use = Tecla em uso
key-conflict = A tecla { $key } já é usada em “{ $other }”. Mudar para “{ $command }”?
key-is-last = O outro comando ficará sem tecla.
move-key = Mudar

## How to play

help = Como jogar
help-slide = Deslize, e todas as peças vão naquela direção. Depois aparece um novo 2 ou 4.
help-merge = Duas peças iguais que se encontram viram uma só, e você ganha o número dela em pontos.
help-corner = Mantenha sua maior peça em um canto e a segunda maior ao lado. Tente nunca afastá-las dessa borda.
help-goal = Chegue a { $tile } para vencer e continue se quiser. O jogo acaba quando nada mais pode se mover.
help-saving = Toda jogada é salva. Jogos em que você desfaz jogadas ou tem ajuda do treinador têm recordes à parte.
help-pointer-heading = Toque e mouse
help-pointer = Deslize ou arraste em qualquer lugar da janela.
help-arrows = Se você não pode deslizar nem usar teclas, exiba quatro setas e toque ou clique nelas.
help-screen-keys = Tab e as setas passam de um botão a outro, e Enter aciona o botão. Em uma análise, esquerda e direita percorrem as jogadas, cima e baixo pulam de momento em momento, e você pode testar jogadas com o dedo ou a tecla de dica.
help-gamepad-heading = Controle
help-gamepad = Deslize com o direcional ou um analógico. Dos quatro botões frontais, o de baixo confirma, o da direita abre o menu ou volta, o da esquerda desfaz e o de cima dá uma dica. Os botões superiores movem a seleção.
