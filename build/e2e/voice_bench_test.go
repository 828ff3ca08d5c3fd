//go:build e2e

package e2e

import (
	"slices"
	"testing"
	"time"
)

// microphoneDelay is the buffering of a real microphone, which a null sink doesn't have.
const microphoneDelay = 10 * time.Millisecond

// BenchmarkMouthToEar times a phrase from Bob's microphone to Cat's speaker. Set the count with -benchtime 30x. The jitter
// buffer resets after a pause, and never during continuous speech.
func BenchmarkMouthToEar(b *testing.B) {
	b.Run("pauses", func(b *testing.B) { measureSpeech(b, 700*time.Millisecond) })
	b.Run("no-pauses", func(b *testing.B) { measureSpeech(b, 0) })
}

func measureSpeech(b *testing.B, pause time.Duration) {
	words := newPhrase(b, warningPhrase)
	// Each end loses 1% each way, and the two add up.
	c := newLANParty(b).startVoiceCall()
	mouth, period := c.bobCard.record("mouth"), words.duration()+pause
	playFor(3*time.Second, c.bob, c.cat)

	began, lateInSpeech := time.Now(), c.countLateInputs()
	stop := c.bobCard.loopPhrase("mouth", words, pause)
	from, _ := mouth.findPhrase(words, began.Add(period/2), period)
	var delays []time.Duration
	unrecognised := 0
	for b.Loop() {
		said, _ := mouth.findPhrase(words, from.Add(-period/4), period/2)
		if heard, correlation := c.catSpeaker.findPhrase(words, said, time.Second); correlation >= matchThreshold {
			delays = append(delays, heard.Sub(said)+microphoneDelay)
		} else {
			unrecognised++
		}
		from = said.Add(period)
	}
	stop()
	if len(delays) == 0 {
		b.Fatal("nothing was recognised")
	}
	b.Log(delays)
	slices.Sort(delays)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(slices.Max(delays).Seconds()*1000, "worst-ms")
	b.ReportMetric(float64(unrecognised), "unrecognised")
	b.ReportMetric(lateInSpeech(), "late-%-speaking")

	lateInSilence := c.countLateInputs()
	playFor(time.Since(began), c.bob, c.cat)
	b.ReportMetric(lateInSilence(), "late-%-silent")
}

// countLateInputs returns a function for the share of both guests' inputs that have been late since this call.
func (c voiceCall) countLateInputs() (percent func() float64) {
	totals := func() (late, all int) {
		bob, cat := c.bob.status(), c.cat.status()
		return bob.LateInputs + cat.LateInputs, bob.Inputs + cat.Inputs
	}
	lateBefore, allBefore := totals()
	return func() float64 {
		late, all := totals()
		return 100 * float64(late-lateBefore) / float64(all-allBefore)
	}
}

// BenchmarkSpeechGapAsHostIsKilled measures how much longer the longest silence is for the listener than for the speaker.
func BenchmarkSpeechGapAsHostIsKilled(b *testing.B) {
	measureScenario(b, func(tb testing.TB) time.Duration {
		words, c := newPhrase(tb, "We were all alone on a yellow moon"), newLANParty(tb).startVoiceCall() // it has no stop consonants
		mouth := c.bobCard.record("mouth")
		c.bobCard.speakContinuously(words)
		c.catSpeaker.awaitPhrase(words)
		began := time.Now()
		c.killHost()
		duration := time.Since(began) + 3*time.Second
		return max(0, c.catSpeaker.envelopeDuring(began, duration).longestSilence()-mouth.envelopeDuring(began, duration).longestSilence())
	})
}
