//go:build e2e

package e2e

import (
	"testing"
	"time"
)

const (
	warningPhrase = "Look out, bats behind you"
	requestPhrase = "Pick up that chest for me"
)

// Bob has no microphone, and can still listen.
func TestSpeechIsHeardOnlyWhileTheKeyIsHeldAndNotWhenMuted(t *testing.T) {
	p, words, packets := newLANParty(t), newPhrase(t, warningPhrase), countVoicePackets(t)
	annCard, bobCard := newSoundCard(t).withMicrophone(), newSoundCard(t)
	annCard.speakContinuously(words)
	ear := bobCard.record("speaker")
	ann := p.startListener(0, annCard, "host", "--voice", "push", "--start-with", "3")
	bob := p.startListener(1, bobCard, "join", inviteCodeOf(ann.process), "--voice", "push")
	bob.awaitSeat()
	eventually(t, "Ann's microphone is open", annCard.isRecorded)

	if !ear.envelopeDuring(time.Now(), words.duration()).isSilent() || packets() > 0 {
		t.Fatalf("Ann was heard before she pressed the key, or sent %d packets", packets())
	}

	ann.xdotool("keydown", "t")
	ear.awaitPhrase(words)
	bob.awaitSpeaking(ann.name, true)
	if _, correlation := ear.findPhrase(newPhrase(t, requestPhrase), time.Now().Add(-2*words.duration()), words.duration()); correlation >= matchThreshold {
		t.Errorf("words that nobody said have a correlation of %.2f", correlation)
	}

	bob.moveFocusTo("Players")
	bob.accept("Mute")
	bob.accept("Unmute")
	ear.awaitSilence(words.duration())
	bob.awaitSpeaking(ann.name, true)
	bob.accept("Mute")
	ear.awaitPhrase(words)

	ann.xdotool("keyup", "t")
	ann.awaitSpeaking(ann.name, false)
	ear.awaitSilence(words.duration())
	if bobCard.isRecorded() || packets() == 0 {
		t.Errorf("Bob records his own speaker, or the %d packets were miscounted", packets())
	}
}

func TestVoiceIsOffByDefaultAndThenNothingIsRecordedOrSent(t *testing.T) {
	p, words, packets := newLANParty(t), newPhrase(t, warningPhrase), countVoicePackets(t)
	annCard, bobCard := newSoundCard(t).withMicrophone(), newSoundCard(t).withMicrophone()
	annCard.speakContinuously(words)
	bobCard.speakContinuously(words)
	ann := p.startSpeaker(0, annCard, "host", "--start-with", "3")
	bob := p.startListener(1, bobCard, "join", inviteCodeOf(ann))
	bob.awaitSeat()
	bob.xdotool("keydown", "t")
	ann.awaitSpeaking(ann.name, true)

	silent := bobCard.record("speaker").envelopeDuring(time.Now(), words.duration()).isSilent()
	if !silent || packets() > 0 {
		t.Errorf("Bob heard Ann, or %d packets were sent", packets())
	}
	if !annCard.isRecorded() || bobCard.isRecorded() {
		t.Errorf("Ann is recorded: %v, and Bob: %v", annCard.isRecorded(), bobCard.isRecorded())
	}
}

func TestVoiceRecoversFromMicrophoneAndHostLoss(t *testing.T) {
	words, packets := newPhrase(t, warningPhrase), countVoicePackets(t)
	c := newLANParty(t).startVoiceCall()

	// When the microphone is unplugged, PulseAudio offers the speaker's output in its place.
	stopSpeaker := c.bobCard.loopPhrase("speaker", newPhrase(t, requestPhrase), 0)
	if playFor(time.Second, c.bob); packets() > 0 {
		t.Fatalf("a silent microphone sent %d packets", packets())
	}
	c.bobCard.unplugMicrophone()
	eventually(t, "Bob is not recorded", func() bool { return !c.bobCard.isRecorded() })
	if playFor(2*time.Second, c.ann, c.bob, c.cat); packets() > 0 || c.bobCard.isRecorded() {
		t.Fatalf("with no microphone, Bob is recorded or has sent %d packets", packets())
	}
	stopSpeaker()

	c.bobCard.plugMicrophone()
	c.bobCard.speakContinuously(words)
	c.catSpeaker.awaitPhrase(words)

	c.killHost()
	c.catSpeaker.awaitPhrase(words)
}

func TestTheMicrophoneFollowsTheSystemsChoice(t *testing.T) {
	card := newSoundCard(t).withMicrophone()
	card.speakContinuously(newPhrase(t, warningPhrase))
	ann := newLANParty(t).startSpeaker(0, card, "host", "--start-with", "2")
	ann.awaitSpeaking(ann.name, true)

	card.pactl("load-module", "module-null-source", "source_name=headset")
	card.pactl("set-default-source", "headset")
	ann.awaitSpeaking(ann.name, false)
	card.pactl("set-default-source", "microphone")
	ann.awaitSpeaking(ann.name, true)
}
