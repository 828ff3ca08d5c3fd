package widget

import (
	"testing"

	"altair/data/fixed"
)

func TestFeedShowsTheLastFourAndFadesThemAfterFiveSeconds(t *testing.T) {
	var feed Feed
	for i, text := range []string{"a", "b", "c", "d", "e"} {
		feed.Add(fixed.Ticks(i)*fixed.Second, Banner{Text: text})
	}
	for now, want := range map[fixed.Ticks]string{
		4 * fixed.Second:      "edcb",
		13 * fixed.Second / 2: "edcb~",
		9 * fixed.Second:      "e",
		10 * fixed.Second:     "",
	} {
		var got string
		for banner, opacity := range feed.Visible(now) {
			if got += banner.Text; opacity < 1 {
				got += "~"
			}
		}
		if got != want {
			t.Errorf("at %v the feed shows %q, want %q (~ is fading)", now, got, want)
		}
	}
}
