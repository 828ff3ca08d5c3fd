//go:build e2e

package e2e

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jfreymuth/pulse"
)

const (
	tapeRate   = 16000
	sampleTime = time.Second / tapeRate
	// recognised is a likeness that other words from the same voice do not reach.
	recognised = 0.85
)

// tape is all that a sink has played, and when.
//
// It asks for no latency of its own, so the sink keeps the buffer that the game asked for. A null
// sink hands over a block as it begins to play it, and so the block's later samples count as later.
type tape struct {
	tb testing.TB

	mutex   sync.Mutex
	samples []int16
	latest  time.Time
	origins []time.Time // when the first sample was played, going by each block
}

func (c *soundCard) record(sink string) *tape {
	c.tb.Helper()
	client, err := pulse.NewClient(pulse.ClientServerString(c.server), pulse.ClientApplicationName("tape"), pulse.ClientTimeout(patience))
	must(c.tb, err)
	c.tb.Cleanup(client.Close)
	monitor, err := client.SourceByID(sink + ".monitor")
	must(c.tb, err)
	t := &tape{tb: c.tb}
	stream, err := client.NewRecord(pulse.Int16Writer(t.write),
		pulse.RecordSource(monitor), pulse.RecordSampleRate(tapeRate), pulse.RecordBufferFragmentSize(tapeRate))
	must(c.tb, err)
	stream.Start()
	eventually(c.tb, "the tape runs", func() bool { samples, _ := t.recorded(); return len(samples) > 0 })
	return t
}

func (t *tape) write(samples []int16) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	now := time.Now()
	if now.Sub(t.latest) > 2*time.Millisecond { // or it is more of the same block
		t.origins = append(t.origins, now.Add(-time.Duration(len(t.samples))*sampleTime))
	}
	t.samples, t.latest = append(t.samples, samples...), now
	return len(samples), nil
}

// recorded goes by the median block, since a busy machine hands some over late.
func (t *tape) recorded() (samples []int16, origin time.Time) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if len(t.origins) == 0 {
		return nil, origin
	}
	slices.SortFunc(t.origins, time.Time.Compare)
	return t.samples, t.origins[len(t.origins)/2]
}

// during waits until the span has been played.
func (t *tape) during(from time.Time, span time.Duration) (o outline) {
	t.tb.Helper()
	eventually(t.tb, "the tape has run on", func() bool {
		samples, origin := t.recorded()
		first := max(0, int(from.Sub(origin)/sampleTime))
		end := first + int(span/sampleTime)
		if end <= len(samples) {
			o = outlineOf(samples[first:end], tapeRate)
		}
		return o != nil
	})
	return o
}

// find is the best match for a phrase that begins within a span.
func (t *tape) find(p phrase, from time.Time, span time.Duration) (at time.Time, likeness float64) {
	t.tb.Helper()
	played := t.during(from, span+p.length())
	for step := range len(played) - len(p.outline) {
		if l := p.outline.likeness(played[step:]); l > likeness {
			at, likeness = from.Add(time.Duration(step)*outlineStep), l
		}
	}
	return at, likeness
}

// awaitPhrase returns once it has been played whole.
func (t *tape) awaitPhrase(p phrase) {
	t.tb.Helper()
	const stride = 200 * time.Millisecond
	best := 0.0
	for from, deadline := time.Now(), time.Now().Add(patience); best < recognised; from = from.Add(stride) {
		if from.After(deadline) {
			t.tb.Fatalf("%q was not heard in %v: the best likeness was %.2f", p.words, patience, best)
		}
		_, likeness := t.find(p, from, stride)
		best = max(best, likeness)
	}
}

// awaitSilence returns once nothing has been played for a span.
func (t *tape) awaitSilence(span time.Duration) {
	t.tb.Helper()
	eventually(t.tb, "the speaker falls silent", func() bool { return t.during(time.Now().Add(-span), span).isSilent() })
}
