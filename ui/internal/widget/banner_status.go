package widget

import "altair/ui/internal/canvas"

// SuccessBanner is news that what the player asked for is done.
func SuccessBanner(text string) Banner {
	return Banner{Glyph: "glyph/check", Color: canvas.Good, Text: text}
}

// ProgressBanner is news that it is under way.
func ProgressBanner(text string) Banner {
	return Banner{Glyph: "glyph/clock", Color: canvas.Plain, Text: text}
}

// WarningBanner is news that the player should heed before going on.
func WarningBanner(text string) Banner {
	return Banner{Glyph: "glyph/away", Color: canvas.Amber, Text: text}
}

// FailureBanner is news that it could not be done.
func FailureBanner(text string) Banner {
	return Banner{Glyph: "glyph/away", Color: canvas.Bad, Text: text}
}
