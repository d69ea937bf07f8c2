// The process that the tests kill, that saves a game for Swift, and that runs the benchmark.
package app.samurai.core

fun main(arguments: Array<String>) {
    val (task, folder) = arguments
    when (task) {
        "hang" -> {
            Session.openScripted(folder).use {
                it.playHalfway()
                println("halfway")
                readlnOrNull()
            }
        }

        "serialize" -> {
            println(Session.openScripted(folder).apply { playHalfway() }.use { it.serialize() })
        }

        "benchmark" -> {
            Session.open(folder).use(::benchmark)
            Session.open("$folder/window").use(::benchmarkWindow)
        }

        else -> {
            error("unknown task: $task")
        }
    }
}

/** Leaves entries, notes, mistakes, 30 s on the clock and two moves to redo. Swift plays the same. */
fun Session.playHalfway() {
    newGame(Level.NORMAL, MistakeMode.UNLIMITED)
    emptyCells().take(30).forEachIndexed { n, cell ->
        advanceClock(1000u)
        if (n % 3 == 0) toggleNote(cell, n % 9 + 1) else placeDigit(cell, n % 9 + 1)
    }
    undo()
    undo()
}

fun Session.emptyCells() = frame().cells.filter { it.digit == 0 }.map { it.index }
