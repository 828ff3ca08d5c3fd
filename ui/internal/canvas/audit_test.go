package canvas

import (
	"image"
	"slices"
	"testing"
)

func TestTheAuditReportsOnlyRealProblems(t *testing.T) {
	c := newCanvas(t)
	c.Audit = &Audit{}
	line, style := Box(50, 50, 100, LineHeight), Body.WithColor(Plain)
	text := func(dx, dy int, s string) { c.DrawText(line.Add(image.Pt(dx, dy)), style, s) }
	for name, test := range map[string]struct {
		problems int
		draw     func()
	}{
		"clipped":                {1, func() { c.DrawText(Box(0, 0, 10, LineHeight), style, "too long") }},
		"no room at all":         {1, func() { c.DrawParagraph(new(Box(0, 0, 100, 5)), style, "lost") }},
		"split word":             {1, func() { c.DrawText(Box(0, 0, 20, 20), style, "Settings") }},
		"split path":             {0, func() { c.DrawText(Box(0, 0, 20, 20), style, "/home/ann") }},
		"off the window":         {1, func() { text(-55, 0, "outside") }},
		"overlap":                {1, func() { text(0, 0, "one"); text(8, 3, "two") }},
		"same text":              {1, func() { text(0, 0, "twin"); text(12, 0, "twin") }},
		"drop shadow":            {0, func() { text(1, 1, "twin"); text(0, 0, "twin") }},
		"adjacent lines":         {0, func() { text(0, 0, "ĝyp"); text(0, LineHeight, "ÁĎŠ") }},
		"under a button":         {1, func() { text(0, 0, "one"); c.DrawRaisedTile(line.Inset(-5), Dark, Dark); text(0, 0, "two") }},
		"under a panel":          {1, func() { text(0, 0, "one"); c.DrawPanel(line.Inset(-30)) }},
		"half under a button":    {1, func() { text(0, 0, "one"); c.DrawRaisedTile(line.Add(image.Pt(0, 4)), Dark, Dark) }},
		"above a button":         {0, func() { text(0, 0, "one"); c.DrawRaisedTile(line.Add(image.Pt(0, LineHeight)), Dark, Dark) }},
		"under a faint tint":     {0, func() { text(0, 0, "one"); c.Fill(line, Fade(Dark, 0.2)) }},
		"under an overlay":       {0, func() { text(0, 0, "one"); c.MarkOverlay(line); c.Fill(line, Dark); text(0, 0, "two") }},
		"beside an overlay":      {1, func() { text(0, 0, "one"); c.MarkOverlay(line.Add(image.Pt(0, 30))); c.Fill(line, Dark) }},
		"in another layer":       {0, func() { text(0, 0, "one"); c.AllowTextOverlap(func() { text(0, 0, "two") }); text(20, 0, "three") }},
		"a layer off the window": {0, func() { c.AllowTextOverlap(func() { text(-55, 0, "outside") }) }},
		"around a layer":         {1, func() { text(0, 0, "one"); c.AllowTextOverlap(func() {}); text(0, 0, "two") }},
		"adjacent words": {0, func() {
			rest := Box(51, 50, 500, 20)
			for font := range Code + 1 {
				c.DrawInline(&rest, font.WithColor(Plain), "WWW")
				c.DrawInline(&rest, font.WithColor(Plain), "MM")
			}
		}},
	} {
		for _, window := range windows {
			c.Resize(window)
			c.Begin(nil)
			if test.draw(); len(c.Audit.Problems) != test.problems {
				t.Errorf("%s at %v: got %q, want %d problems", name, window, c.Audit.Problems, test.problems)
			}
		}
	}
}

func TestWideTextTakesASmallerFontThenMoreLinesThenAnEllipsis(t *testing.T) {
	c := newCanvas(t)
	c.Audit = &Audit{}
	c.Resize(image.Pt(1280, 720))
	for _, test := range []struct {
		width, height, drawnWidth int
		lines                     []string
	}{
		{112, 20, 112, []string{"one two"}},
		{111, 20, 56, []string{"one two"}},
		{55, 20, 28, []string{"one two"}},
		{27, 20, 12, []string{"one", "two"}},
		{27, 17, 24, []string{"one t…"}},
	} {
		c.Begin(nil)
		c.DrawText(Box(0, 0, test.width, test.height), Display.WithColor(Plain), "one two")
		if width := c.Audit.visible[0].pixels.Dx() / 2; width != test.drawnWidth || !slices.Equal(c.Audit.Texts, test.lines) {
			t.Errorf("%+v: drew %q, %d wide", test, c.Audit.Texts, width)
		}
	}
}

func TestColumnsAreEqualUnlessOneNeedsMore(t *testing.T) {
	box := Box(0, 0, 102, 10)
	if got := Columns(box, 2, 10, 50); got[0] != Column(box, 0, 2, 2) || got[1] != Column(box, 1, 2, 2) {
		t.Errorf("columns that fit are %v", got)
	}
	if got := Columns(box, 2, 10, 70); got[0] != Box(0, 0, 20, 10) || got[1] != Box(22, 0, 80, 10) {
		t.Errorf("uneven columns are %v", got)
	}
}

func TestShortenKeepsWhatFitsAndPassesTheAudit(t *testing.T) {
	c := newCanvas(t)
	for lines, want := range []string{"", "one two…", "one two three f…", "one two three four"} {
		box := Box(0, 0, c.TextWidth(Body, "12345678"), lines*LineHeight)
		got := c.Shorten(box, "one two three four")
		c.Audit = &Audit{}
		c.Begin(nil)
		if c.DrawParagraph(&box, Style{}, got); got != want || len(c.Audit.Problems) > 0 {
			t.Errorf("%d lines: got %q, want %q, with %v", lines, got, want, c.Audit.Problems)
		}
	}
}
