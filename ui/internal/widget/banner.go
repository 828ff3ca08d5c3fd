package widget

import (
	"image"
	"image/color"
	"iter"
	"slices"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
)

// BannerHeight is the height of a one-line banner.
const BannerHeight = 15

const bannerPadding = 4

// Banner is a one-line announcement or hint. One without text is not shown.
type Banner struct {
	Glyph string
	Color color.RGBA
	Text  string
	Key   string // a key to press, shown before the text
}

// Size is the banner's size within a width. Long text wraps.
func (b Banner) Size(c *canvas.Canvas, maxWidth int) image.Point {
	frame := GlyphSize + 3*bannerPadding
	if b.Key != "" {
		frame += Hint{Key: b.Key}.Width(c)
	}
	textWidth := maxWidth - frame + 1 // as in Draw, which starts the text a pixel nearer the glyph
	height := c.ParagraphHeight(canvas.Body, textWidth, b.Text) + bannerPadding
	return image.Pt(min(frame+c.TextWidth(canvas.Body, b.Text), maxWidth), max(height, BannerHeight))
}

// Draw puts the banner in the middle of a box. Lines that do not fit its height are cut.
func (b Banner) Draw(c *canvas.Canvas, line image.Rectangle) {
	size := b.Size(c, line.Dx())
	if size.Y > line.Dy() {
		size.Y = max((line.Dy()-bannerPadding)/canvas.LineHeight*canvas.LineHeight+bannerPadding, BannerHeight)
	}
	box := canvas.Centered(line, size.X, size.Y)
	c.DrawRaisedTile(box, canvas.Fade(canvas.Dark, 0.85), canvas.Mix(canvas.Dark, b.Color, 0.55))
	box = canvas.Centered(box, size.X-2*bannerPadding, size.Y/canvas.LineHeight*canvas.LineHeight)
	c.DrawSprite(canvas.CutLeft(&box, GlyphSize), b.Glyph)
	canvas.CutLeft(&box, bannerPadding-1)
	if b.Key != "" {
		Hint{Key: b.Key}.Draw(c, &box)
	}
	c.DrawParagraph(&box, canvas.Body.WithColor(b.Color), b.Text)
}

// StackedBox is where DrawStacked would draw the banner.
func (b Banner) StackedBox(c *canvas.Canvas, area image.Rectangle, align canvas.Align) image.Rectangle {
	size := b.Size(c, area.Dx())
	return canvas.Box(area.Min.X+(area.Dx()-size.X)*int(align)/2, area.Min.Y, size.X, size.Y)
}

// DrawStacked draws the banner at the top of an area, and cuts off the space that it used. It reports
// false, and draws nothing, if the banner has no text or does not fit.
func (b Banner) DrawStacked(c *canvas.Canvas, area *image.Rectangle, align canvas.Align) bool {
	box := b.StackedBox(c, *area, align)
	if b.Text == "" || box.Dy() > area.Dy() {
		return false
	}
	canvas.CutTop(area, min(box.Dy()+1, area.Dy()))
	b.Draw(c, box)
	return true
}

// SuccessBanner says that an action succeeded.
func SuccessBanner(text string) Banner {
	return Banner{Glyph: "glyph/check", Color: canvas.Good, Text: text}
}

// ProgressBanner says that an action is in progress.
func ProgressBanner(text string) Banner {
	return Banner{Glyph: "glyph/clock", Color: canvas.Plain, Text: text}
}

// WarningBanner warns of something that the player should know first.
func WarningBanner(text string) Banner {
	return Banner{Glyph: "glyph/away", Color: canvas.Amber, Text: text}
}

// FailureBanner says that an action failed.
func FailureBanner(text string) Banner {
	return Banner{Glyph: "glyph/away", Color: canvas.Bad, Text: text}
}

const (
	maxFeedEntries   = 4
	feedDuration     = 5 * fixed.Second
	feedFadeDuration = fixed.Second
)

// Feed holds the last few banners, each of which fades after a while.
type Feed struct{ entries []feedEntry }

type feedEntry struct {
	Banner
	addedAt fixed.Ticks
}

// Add drops the oldest banner if the feed is full.
func (f *Feed) Add(now fixed.Ticks, banner Banner) {
	if len(f.entries) == maxFeedEntries {
		f.entries = slices.Delete(f.entries, 0, 1)
	}
	f.entries = append(f.entries, feedEntry{banner, now})
}

// Visible yields the banners that have not faded out, newest first, with their opacity.
func (f *Feed) Visible(now fixed.Ticks) iter.Seq2[Banner, float64] {
	return func(yield func(Banner, float64) bool) {
		for _, entry := range slices.Backward(f.entries) {
			left := entry.addedAt + feedDuration + feedFadeDuration - now
			if left <= 0 || !yield(entry.Banner, min(float64(left)/float64(feedFadeDuration), 1)) {
				return
			}
		}
	}
}
