package report

import (
	"strings"
	"testing"
	"time"
)

func TestProgressPrintsAtIntervalsAndNotAtTheEnd(t *testing.T) {
	var text strings.Builder
	var began time.Time
	progress := NewProgress(&text, began)
	for done := 1; done <= 9; done++ {
		progress.Update(done, 9, began.Add(time.Duration(done)*2*time.Second))
	}
	if want := "3 of 9 runs, about 12s left\n6 of 9 runs, about 6s left\n"; text.String() != want {
		t.Errorf("got %q, want %q", text.String(), want)
	}
}
