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
	recordingRate = 16000
	sampleTime    = time.Second / recordingRate
	// matchThreshold is a correlation that other words in the same voice do not reach.
	matchThreshold = 0.85
)

// recording is all that a sink has played, and when.
//
// It requests no latency of its own, so the sink keeps the buffer size that the game requested. A null
// sink delivers a block when it starts to play it, so a sample's time is that plus its offset in the block.
type recording struct {
	tb testing.TB

	mutex   sync.Mutex
	samples []int16
	latest  time.Time
	origins []time.Time // when the first sample was played, as estimated from each block
}

func (c *soundCard) record(sink string) *recording {
	c.tb.Helper()
	client, err := pulse.NewClient(pulse.ClientServerString(c.server), pulse.ClientApplicationName("recorder"), pulse.ClientTimeout(waitTimeout))
	must(c.tb, err)
	c.tb.Cleanup(client.Close)
	monitor, err := client.SourceByID(sink + ".monitor")
	must(c.tb, err)
	r := &recording{tb: c.tb}
	stream, err := client.NewRecord(pulse.Int16Writer(r.write),
		pulse.RecordSource(monitor), pulse.RecordSampleRate(recordingRate), pulse.RecordBufferFragmentSize(recordingRate))
	must(c.tb, err)
	stream.Start()
	eventually(c.tb, "the recording starts", func() bool { samples, _ := r.samplesAndStart(); return len(samples) > 0 })
	return r
}

func (r *recording) write(samples []int16) (int, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	now := time.Now()
	if now.Sub(r.latest) > 2*time.Millisecond { // otherwise it is more of the same block
		r.origins = append(r.origins, now.Add(-time.Duration(len(r.samples))*sampleTime))
	}
	r.samples, r.latest = append(r.samples, samples...), now
	return len(samples), nil
}

// samplesAndStart uses the median estimate of the start, because a busy machine delivers some blocks late.
func (r *recording) samplesAndStart() (samples []int16, origin time.Time) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.origins) == 0 {
		return nil, origin
	}
	slices.SortFunc(r.origins, time.Time.Compare)
	return r.samples, r.origins[len(r.origins)/2]
}

// envelopeDuring waits until the span has been played.
func (r *recording) envelopeDuring(from time.Time, duration time.Duration) (played envelope) {
	r.tb.Helper()
	eventually(r.tb, "the recording is long enough", func() bool {
		samples, origin := r.samplesAndStart()
		first := max(0, int(from.Sub(origin)/sampleTime))
		end := first + int(duration/sampleTime)
		if end <= len(samples) {
			played = envelopeOf(samples[first:end], recordingRate)
		}
		return played != nil
	})
	return played
}

// findPhrase returns the best match for a phrase that begins within a span.
func (r *recording) findPhrase(p phrase, from time.Time, duration time.Duration) (at time.Time, correlation float64) {
	r.tb.Helper()
	played := r.envelopeDuring(from, duration+p.duration())
	for step := range len(played) - len(p.envelope) {
		if c := p.envelope.correlation(played[step:]); c > correlation {
			at, correlation = from.Add(time.Duration(step)*envelopeStep), c
		}
	}
	return at, correlation
}

// awaitPhrase returns once the whole phrase has been played.
func (r *recording) awaitPhrase(p phrase) {
	r.tb.Helper()
	const stride = 200 * time.Millisecond
	best := 0.0
	for from, deadline := time.Now(), time.Now().Add(waitTimeout); best < matchThreshold; from = from.Add(stride) {
		if from.After(deadline) {
			r.tb.Fatalf("%q was not heard in %v: the best correlation was %.2f", p.words, waitTimeout, best)
		}
		_, correlation := r.findPhrase(p, from, stride)
		best = max(best, correlation)
	}
}

// awaitSilence returns once nothing has been played for a span.
func (r *recording) awaitSilence(duration time.Duration) {
	r.tb.Helper()
	eventually(r.tb, "the speaker falls silent", func() bool { return r.envelopeDuring(time.Now().Add(-duration), duration).isSilent() })
}
