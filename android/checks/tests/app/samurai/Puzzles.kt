package app.samurai

import app.samurai.core.Frame
import app.samurai.core.GameStatus
import app.samurai.core.Input
import app.samurai.core.Session
import java.io.File
import kotlin.io.path.createTempDirectory

fun cell(row: Int, column: Int) = row * 21 + column

fun Frame.cellAt(index: Int) = cells.first { it.index == index }

/** The givens as a line of 441 characters. */
fun Frame.givens(): String {
    val givens = cells.filter { it.given }.associate { it.index to it.digit }
    return (0..<441).joinToString("") { givens[it]?.toString() ?: "." }
}

/** The digit of each cell, found by taking every hint in a session of its own. */
fun Frame.solution(): Map<Int, Int> {
    val folder = createTempDirectory().toFile()
    Session.openScripted(folder.path).use { session ->
        session.handle(Input.Import(givens().toByteArray()))
        session.handle(Input.Work)
        while (session.frame().status == GameStatus.PLAYING) session.applyHint()
        folder.deleteRecursively()
        return session.frame().cells.associate { it.index to it.digit }
    }
}

/** A puzzle whose first hint teaches the named technique. */
fun puzzleTeaching(name: String) =
    File("tests/hints.tsv").readLines().map { it.split("\t") }.first { it[0] == name }.last()

/** The givens and the solution of a published puzzle, if the project has them beside it. */
fun publishedPuzzle(): Pair<String, String>? = File("../shared/puzzles/real.tsv")
    .takeIf { it.exists() }
    ?.useLines { lines -> lines.drop(1).first().split("\t").let { it[1] to it[4] } }
