package widget

import "altair/ui/internal/canvas"

// Success is news that what the player asked for is done.
func Success(text string) Banner { return Banner{Glyph: "glyph/check", Ink: canvas.Good, Text: text} }

// Progress is news that it is under way.
func Progress(text string) Banner { return Banner{Glyph: "glyph/clock", Ink: canvas.Plain, Text: text} }

// Warning is news that the player should heed before going on.
func Warning(text string) Banner { return Banner{Glyph: "glyph/away", Ink: canvas.Amber, Text: text} }

// Failure is news that it could not be done.
func Failure(text string) Banner { return Banner{Glyph: "glyph/away", Ink: canvas.Bad, Text: text} }
