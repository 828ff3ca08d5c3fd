package widget

import (
	"iter"
	"slices"

	"altair/data/fixed"
)

const (
	maxFeedEntries   = 4
	feedDuration     = 5 * fixed.Second
	feedFadeDuration = fixed.Second
)

// Feed is the last few pieces of news, each of which fades after a while.
type Feed struct{ entries []feedEntry }

type feedEntry struct {
	Banner
	addedAt fixed.Ticks
}

// Add pushes out the oldest piece if the feed is full.
func (f *Feed) Add(now fixed.Ticks, banner Banner) {
	if len(f.entries) == maxFeedEntries {
		f.entries = slices.Delete(f.entries, 0, 1)
	}
	f.entries = append(f.entries, feedEntry{banner, now})
}

// Visible yields what has not yet faded, newest first, with its opacity.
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
