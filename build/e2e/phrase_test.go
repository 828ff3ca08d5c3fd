//go:build e2e

package e2e

import (
	"bytes"
	"encoding/binary"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	espeakRate = 22050
	// An envelope has one value per step: the mean amplitude over a few periods of a voice's pitch.
	envelopeStep   = 2 * time.Millisecond
	envelopeWindow = 10 // steps
	// silenceThreshold is the highest value that counts as silence: 60 dB under full scale.
	silenceThreshold = 32
)

// envelope is a sound's loudness over time. Unlike the waveform, it survives a codec and a lost packet.
type envelope []float64

func envelopeOf(samples []int16, rate int) (e envelope) {
	sampleAt := func(step int) int { return step * rate / int(time.Second/envelopeStep) }
	for step := 0; sampleAt(step+envelopeWindow) <= len(samples); step++ {
		window, sum := samples[sampleAt(step):sampleAt(step+envelopeWindow)], 0.0
		for _, sample := range window {
			sum += math.Abs(float64(sample))
		}
		e = append(e, sum/float64(len(window)))
	}
	return e
}

// correlation compares with the start of a longer envelope: 1 for the same shape, and 0 for silence.
func (e envelope) correlation(other envelope) float64 {
	var x, y, xx, yy, xy float64
	for i, a := range e {
		b := other[i]
		x, y, xx, yy, xy = x+a, y+b, xx+a*a, yy+b*b, xy+a*b
	}
	n := float64(len(e))
	return (n*xy - x*y) / math.Sqrt(max(1, (n*xx-x*x)*(n*yy-y*y)))
}

func (e envelope) isSilent() bool { return slices.Max(e) <= silenceThreshold }

func (e envelope) longestSilence() (longest time.Duration) {
	var run time.Duration
	for _, loudness := range e {
		if run += envelopeStep; loudness > silenceThreshold {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

// phrase is speech synthesised by espeak-ng.
type phrase struct {
	words    string
	sound    []byte
	envelope envelope
}

func newPhrase(tb testing.TB, words string) phrase {
	const wavHeader = 44
	sound := []byte(outputOf(tb, exec.Command("espeak-ng", "--stdout", "-z", words)))[wavHeader:]
	samples := make([]int16, len(sound)/2)
	_, err := binary.Decode(sound, binary.LittleEndian, samples)
	must(tb, err)
	return phrase{words, sound, envelopeOf(samples, espeakRate)}
}

func (p phrase) duration() time.Duration {
	return time.Duration(len(p.sound)/2) * time.Second / espeakRate
}

// loopPhrase plays a phrase into a sink over and over, with a pause after each, until it is stopped.
func (c *soundCard) loopPhrase(sink string, p phrase, pause time.Duration) (stop func()) {
	c.tb.Helper()
	player := c.command("pacat", strings.Fields("--raw --format=s16le --rate=22050 --channels=1 --latency-msec=500 --device="+sink)...)
	player.Stdin = &loopingReader{sound: slices.Concat(p.sound, make([]byte, 2*int(pause.Seconds()*espeakRate)))}
	return runUntilCleanup(c.tb, player)
}

// speakContinuously says a phrase into the microphone without a pause, so that a garbled one is soon repeated.
func (c *soundCard) speakContinuously(p phrase) { c.loopPhrase("mouth", p, 0) }

type loopingReader struct {
	sound  []byte
	unread bytes.Reader
}

func (r *loopingReader) Read(p []byte) (int, error) {
	if r.unread.Len() == 0 {
		r.unread.Reset(r.sound)
	}
	return r.unread.Read(p)
}
