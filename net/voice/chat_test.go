package voice

import (
	"math"
	"slices"
	"testing"

	"altair/game/world"
	"altair/net/link"
)

func TestEightHearEachOtherAndNotThemselves(t *testing.T) {
	inRoom(t, 8, func(r *room) {
		for i, m := range r.members {
			m.pitch = 200 + 800*float64(i) // the highest are beyond a telephone's band
		}
		r.runFrames(20)
		for listener, m := range r.members {
			for _, speaker := range r.members {
				r.expectHeard(listener, speaker.pitch, float64(world.BoolToByte(speaker != m)))
			}
			if m.SpeakingSeats() != world.AllSeats {
				t.Errorf("member %d sees %08b speak", listener, m.SpeakingSeats())
			}
		}
	})
}

func TestSilenceAndWhatIsUnderTheGateSendNothing(t *testing.T) {
	inRoom(t, 2, func(r *room) {
		ann := r.members[0]
		r.runFrames(50)
		r.expectSent(0, 0)

		ann.Capture(slices.Repeat([]int16{4000}, SampleRate)) // a DC offset
		r.expectSent(0, 0)

		ann.pitch = 300
		ann.SetMode(OpenMic, 0.65)
		r.runFrames(50)
		r.expectSent(0, 0)
		if level := ann.MicLevel(); level < 0.61 || level > 0.62 {
			t.Errorf("the meter shows %v for a tone at -23 dB", level)
		}

		ann.SetMode(OpenMic, 0.6)
		r.runFrames(50)
		r.expectSent(0, 50)
		ann.pitch = 0
		r.runFrames(50)
		r.expectSent(0, hangoverFrames)
		if seats := r.members[1].SpeakingSeats() | ann.SpeakingSeats(); seats != 0 {
			t.Errorf("%08b still speak", seats)
		}
	})
}

func TestPushSendsOnlyWhileTheKeyIsHeld(t *testing.T) {
	inRoom(t, 2, func(r *room) {
		ann := r.members[0]
		ann.pitch = 300
		ann.SetMode(PushToTalk, DefaultGate)
		r.runFrames(20)
		r.expectSent(0, 0)

		ann.SetTalkKeyHeld(true)
		r.runFrames(20)
		r.expectHeard(1, 300, 1)

		ann.SetTalkKeyHeld(false)
		r.runFrames(20)
		r.expectSent(0, 1)
		if tail := r.members[1].heard[2*frameSamples:]; slices.Max(tail) > amplitude/50 {
			t.Errorf("the last note rings on at %v", slices.Max(tail))
		}

		ann.SetTalkKeyHeld(true) // and then the window hangs
		r.runFrames(200)
		r.expectSent(0, int(pushToTalkTimeout/frameTime)+1)
	})
}

func TestOffNeitherSpeaksNorHearsNorIsSentTo(t *testing.T) {
	inRoom(t, 2, func(r *room) {
		r.members[0].pitch, r.members[1].pitch = 300, 500
		r.members[1].SetMode(Off, DefaultGate)
		r.runFrames(20)
		r.expectSent(1, 0)
		r.expectHeard(1, 300, 0)

		r.world.Seats[1].HasVoice = false
		r.runFrames(20)
		r.expectSent(0, 0)
	})
}

func TestTurningOffInMidSpeechLeavesTheGateShut(t *testing.T) {
	for _, next := range []Mode{PushToTalk, OpenMic} {
		inRoom(t, 2, func(r *room) {
			ann := r.members[0]
			ann.pitch = 300
			r.runFrames(5)
			ann.SetMode(Off, DefaultGate) // and the microphone closes
			ann.SetMode(next, 1)
			r.runFrames(20)
			r.expectSent(0, 0)
		})
	}
}

func TestAShoutThatClipsTheMicrophoneDoesNotCrackle(t *testing.T) {
	for _, halfPeriod := range []int{10, 20, 40, 80} {
		inRoom(t, 2, func(r *room) {
			r.runFrames(1)
			wave := slices.Concat(slices.Repeat([]int16{math.MaxInt16}, halfPeriod), slices.Repeat([]int16{math.MinInt16}, halfPeriod))
			var heard frame
			for range 10 {
				r.members[0].Capture(slices.Repeat(wave, frameSamples/len(wave)))
				r.members[1].Render(heard[:])
			}
			crossings := 0
			for i, sample := range heard {
				if (sample < 0) != (heard[(i+1)%len(heard)] < 0) {
					crossings++
				}
			}
			if want := frameSamples / halfPeriod; crossings != want {
				t.Errorf("a frame crosses zero %d times, want %d", crossings, want)
			}
		})
	}
}

func TestEachVoiceHasItsVolumeAndUnlistedVoicesAreMuted(t *testing.T) {
	inRoom(t, 4, func(r *room) {
		r.members[1].pitch, r.members[2].pitch, r.members[3].pitch = 300, 500, 700
		ann := r.members[0]
		ann.SetVolumes(map[link.Key]float64{r.members[1].key: 2, r.members[2].key: 0.5})
		r.runFrames(20)
		r.expectHeard(0, 300, 2)
		r.expectHeard(0, 500, 0.5)
		r.expectHeard(0, 700, 0)

		ann.SetVolumes(nil)
		if ann.Render(make([]float32, 64)) {
			t.Error("muted voices would duck the music")
		}
	})
}

func TestDisconnectingAnOldRouterKeepsTheNewOne(t *testing.T) {
	inRoom(t, 2, func(r *room) {
		ann := r.members[0]
		old := ann.router
		ann.router, ann.pitch = NewRouter(ann.Chat, ann), 300
		old.Disconnect()
		r.runFrames(20)
		r.expectHeard(1, 300, 1)

		ann.router.Disconnect()
		r.runFrames(20)
		r.expectSent(0, 0)
	})
}
