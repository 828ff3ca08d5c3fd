package hud

import (
	"fmt"
	"image"
	"maps"
	"strings"
	"testing"

	"altair/data"
	"altair/game/world"
	"altair/render/atlas"
	"altair/ui/internal/canvas"
	"altair/ui/internal/widget"
)

type boxes map[string]image.Rectangle

// eachWindow runs a check from 960x540 to 4K and from 4:3 to 32:9, at each HUD size.
func eachWindow(t *testing.T, check func(t *testing.T, c *canvas.Canvas)) {
	t.Helper()
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	c, err := canvas.New(sprites)
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range []image.Point{{960, 540}, {1024, 768}, {1366, 768}, {1280, 800}, {1920, 1080}, {3440, 1440}, {3840, 1080}, {3840, 2160}} {
		for _, zoom := range []float64{0.75, 1, 1.1, 1.25} {
			c.Resize(size)
			c.SetZoom(zoom)
			t.Run(fmt.Sprint(size, zoom), func(t *testing.T) { check(t, c) })
		}
	}
}

func (b boxes) with(more boxes) boxes {
	both := maps.Clone(b)
	maps.Copy(both, more)
	return both
}

func (b boxes) check(t *testing.T, window image.Rectangle) {
	t.Helper()
	for name, box := range b {
		if box.Empty() || !box.In(window) {
			t.Errorf("the %s at %v is cut off by %v", name, box, window)
		}
		for other, theirs := range b {
			if name < other && box.Overlaps(theirs) {
				t.Errorf("the %s at %v covers the %s at %v", name, box, other, theirs)
			}
		}
	}
}

func cardBoxes(s cardLayout) boxes {
	hand := boxes{"status": s.status, "options": s.options[0].Union(s.options[2])}
	for i, card := range s.cards {
		hand[fmt.Sprint("card ", i)] = card
	}
	return hand
}

func TestNothingOverlapsOrIsCutOff(t *testing.T) {
	eachWindow(t, func(t *testing.T, c *canvas.Canvas) {
		window := c.Bounds()
		footer := boxes{"vitals": loadoutBoxes(window)[0], "slots": loadoutBoxes(window)[1]}
		always := footer.with(boxes{"hero": heroBox(window), "clock": clockBox(window)})
		left, right := buildPageBoxes(window)
		always.with(boxes{"left page": left, "right page": right}).check(t, window)

		for _, party := range []int{4, data.MaxSeats} {
			fight := always.with(boxes{"minimap": minimapBox(window).Inset(-2), "link": linkIndicatorBox(window), "notices": noticeBox(window)})
			for i := range party {
				fight[fmt.Sprint("bar ", i)] = teamBarBox(i, party)
			}
			for _, top := range []boxes{{"boss": bossBarBox(window)}, {"warning": bossWarningBox(window)}} {
				fight.with(top).with(boxes{
					"feed": feedBox(window, hintsBox(window).Min.Y), "hints": hintsBox(window), "stats": netStatsBox(window),
				}).check(t, window)
				for count := 1; count <= data.MaxCards; count++ {
					low := rowCardLayout(window, count, fullCardHeight, false, []int{50, 50, 40})
					fight.with(top).with(cardBoxes(low)).with(boxes{"feed": feedBox(window, low.area.Min.Y)}).check(t, window)
					tall := rowCardLayout(window, count, fullCardHeight, true, []int{50, 50, 40})
					footer.with(cardBoxes(tall)).with(boxes{"title": tall.title}).check(t, window)
				}
			}
		}
	})
}

func TestLongBannerFitsItsArea(t *testing.T) {
	name := strings.Repeat("W", world.MaxNameLength)
	long := widget.Banner{Text: name + " is down, 100 m north-east! 15s left"}
	eachWindow(t, func(t *testing.T, c *canvas.Canvas) {
		window := c.Bounds()
		notices, feed := noticeBox(window), feedBox(window, hintsBox(window).Min.Y)
		if size := long.Size(c, feed.Dx()); size.X > feed.Dx() || 4*(size.Y+1) > feed.Dy() {
			t.Errorf("four lines of %v do not fit the feed at %v", size, feed)
		}
		if size := long.Size(c, notices.Dx()); size.X > notices.Dx() || size.Y+1+widget.BannerHeight > notices.Dy() {
			t.Errorf("a banner of %v and a hint do not fit the notices at %v", size, notices)
		}
	})
}
