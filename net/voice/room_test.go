package voice

import (
	"math"
	"testing"
	"testing/synctest"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/link"
)

const frameTime = time.Second * frameSamples / SampleRate

// room is a party on links with no delay, and on the clock of a synctest bubble.
type room struct {
	*testing.T
	world   *world.World
	members []*member
	// intercept, if set, gets each packet's delivery, which it may delay or drop.
	intercept func(frame uint32, deliver func())
	cut       map[[2]link.Key]bool
	now       int // in samples
}

type member struct {
	*Chat
	room   *room
	key    link.Key
	router *Router
	pitch  float64 // of the tone that their microphone picks up; 0 for silence
	sent   int
	heard  []float32
}

func inRoom(t *testing.T, members int, test func(*room)) {
	synctest.Test(t, func(t *testing.T) {
		r := &room{T: t, world: world.New(data.BuiltIn(), world.Settings{}), cut: map[[2]link.Key]bool{}}
		volumes := map[link.Key]float64{}
		for i := range members {
			m := &member{Chat: NewChat(), room: r, key: link.Key{byte(i + 1)}}
			m.router, volumes[m.key] = NewRouter(m.Chat, m), 1
			m.SetMode(OpenMic, DefaultGate)
			m.SetVolumes(volumes)
			r.world.Seats[i] = world.Seat{Player: world.Player{Key: m.key}, Machine: m.key, Presence: world.Present, HasVoice: true}
			r.members = append(r.members, m)
		}
		r.world.Host = r.members[0].key
		test(r)
	})
}

func (m *member) SendSpeech(peer link.Key, speech link.Speech) bool {
	r := m.room
	if r.cut[[2]link.Key{m.key, peer}] || r.cut[[2]link.Key{peer, m.key}] {
		return false
	}
	m.sent++
	if deliver := func() { r.members[peer[0]-1].router.Receive(m.key, speech) }; r.intercept != nil {
		r.intercept(speech.Frame, deliver)
	} else {
		deliver()
	}
	return true
}

func (r *room) unlink(a, b int) { r.cut[[2]link.Key{r.members[a].key, r.members[b].key}] = true }

const amplitude = 0.1

// runFrames runs for a number of frames, and keeps only what was heard in them.
func (r *room) runFrames(frames int) {
	for _, m := range r.members {
		m.heard, m.sent = nil, 0
		m.router.UpdateParty(r.world, m.key)
	}
	for range frames {
		for _, m := range r.members {
			var samples [frameSamples]int16
			for i := range samples {
				samples[i] = int16(amplitude * math.MaxInt16 * math.Sin(2*math.Pi*m.pitch*float64(r.now+i)/SampleRate))
			}
			m.Capture(samples[:100]) // a device's buffers don't line up with frames
			m.Capture(samples[100:])
		}
		for _, m := range r.members {
			var samples frame
			m.Render(samples[:])
			m.heard = append(m.heard, samples[:]...)
		}
		r.now += frameSamples
		<-time.After(frameTime)
	}
}

// amplitudeAt is the amplitude of one pitch in some samples, relative to the original tone.
func amplitudeAt(samples []float32, pitch float64) float64 {
	var along, across float64
	for i, sample := range samples {
		sin, cos := math.Sincos(2 * math.Pi * pitch * float64(i) / SampleRate)
		along, across = along+float64(sample)*sin, across+float64(sample)*cos
	}
	return 2 * math.Hypot(along, across) / float64(len(samples)) / amplitude
}

// expectHeard checks the last tenth of a second.
func (r *room) expectHeard(listener int, pitch, want float64) {
	r.Helper()
	heard := r.members[listener].heard
	if got := amplitudeAt(heard[len(heard)-SampleRate/10:], pitch); math.Abs(got-want) > 0.1 {
		r.Errorf("member %d hears %v Hz at %.2f, want %v", listener, pitch, got, want)
	}
}

func (r *room) expectSent(speaker, want int) {
	r.Helper()
	if got := r.members[speaker].sent; got != want {
		r.Errorf("member %d sent %d packets, want %d", speaker, got, want)
	}
}
