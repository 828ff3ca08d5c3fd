//go:build e2e

package e2e

import (
	"testing"
	"time"
)

const (
	warning = "Look out, bats behind you"
	request = "Pick up that chest for me"
)

// Bob has no microphone, and hears all the same.
func TestSpeechIsHeardOnlyWhileTheKeyIsHeldAndNotWhenMuted(t *testing.T) {
	p, words, packets := onLAN(t), newPhrase(t, warning), countSpeech(t)
	annCard, bobCard := newSoundCard(t).withMicrophone(), newSoundCard(t)
	annCard.chatter(words)
	ear := bobCard.record("speaker")
	ann := p.listener(0, annCard, "host", "--voice", "push", "--start-with", "3")
	bob := p.listener(1, bobCard, "join", codeOf(ann.process), "--voice", "push")
	bob.awaitSeat()
	eventually(t, "Ann's microphone is open", annCard.isRecorded)

	if !ear.during(time.Now(), words.length()).isSilent() || packets() > 0 {
		t.Fatalf("Ann was heard before she pressed the key, or sent %d packets", packets())
	}

	ann.xdotool("keydown", "t")
	ear.awaitPhrase(words)
	bob.awaitSpeaking(ann.name, true)
	if _, likeness := ear.find(newPhrase(t, request), time.Now().Add(-2*words.length()), words.length()); likeness >= recognised {
		t.Errorf("words that nobody said have a likeness of %.2f", likeness)
	}

	bob.seek("Players")
	bob.accept("Mute")
	bob.accept("Unmute")
	ear.awaitSilence(words.length())
	bob.awaitSpeaking(ann.name, true)
	bob.accept("Mute")
	ear.awaitPhrase(words)

	ann.xdotool("keyup", "t")
	ann.awaitSpeaking(ann.name, false)
	ear.awaitSilence(words.length())
	if bobCard.isRecorded() || packets() == 0 {
		t.Errorf("Bob records his own speaker, or the %d packets were miscounted", packets())
	}
}

func TestVoiceIsOffByDefaultAndThenNothingIsRecordedOrSent(t *testing.T) {
	p, words, packets := onLAN(t), newPhrase(t, warning), countSpeech(t)
	annCard, bobCard := newSoundCard(t).withMicrophone(), newSoundCard(t).withMicrophone()
	annCard.chatter(words)
	bobCard.chatter(words)
	ann := p.speaker(0, annCard, "host", "--start-with", "3")
	bob := p.listener(1, bobCard, "join", codeOf(ann))
	bob.awaitSeat()
	bob.xdotool("keydown", "t")
	ann.awaitSpeaking(ann.name, true)

	silent := bobCard.record("speaker").during(time.Now(), words.length()).isSilent()
	if !silent || packets() > 0 {
		t.Errorf("Bob heard Ann, or %d packets were sent", packets())
	}
	if !annCard.isRecorded() || bobCard.isRecorded() {
		t.Errorf("Ann is recorded: %v, and Bob: %v", annCard.isRecorded(), bobCard.isRecorded())
	}
}

func TestSpeechOutlastsTheMicrophoneAndTheHost(t *testing.T) {
	words, packets := newPhrase(t, warning), countSpeech(t)
	c := onLAN(t).call()

	// The server offers what the speaker plays in the place of a microphone that is pulled out.
	stopSpeaker := c.bobCard.repeat("speaker", newPhrase(t, request), 0)
	if playFor(time.Second, c.bob); packets() > 0 {
		t.Fatalf("a silent microphone sent %d packets", packets())
	}
	c.bobCard.pullOut()
	eventually(t, "Bob is not recorded", func() bool { return !c.bobCard.isRecorded() })
	if playFor(2*time.Second, c.ann, c.bob, c.cat); packets() > 0 || c.bobCard.isRecorded() {
		t.Fatalf("with no microphone, Bob is recorded or has sent %d packets", packets())
	}
	stopSpeaker()

	c.bobCard.plugIn()
	c.bobCard.chatter(words)
	c.ear.awaitPhrase(words)

	c.killHost()
	c.ear.awaitPhrase(words)
}

func TestTheMicrophoneFollowsTheSystemsChoice(t *testing.T) {
	card := newSoundCard(t).withMicrophone()
	card.chatter(newPhrase(t, warning))
	ann := onLAN(t).speaker(0, card, "host", "--start-with", "2")
	ann.awaitSpeaking(ann.name, true)

	card.pactl("load-module", "module-null-source", "source_name=headset")
	card.pactl("set-default-source", "headset")
	ann.awaitSpeaking(ann.name, false)
	card.pactl("set-default-source", "microphone")
	ann.awaitSpeaking(ann.name, true)
}
