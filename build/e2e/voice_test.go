//go:build e2e

package e2e

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	warning = "Look out, bats behind you"
	request = "Pick up that chest for me"
)

// speaker starts the n-th of the party with an open microphone and no window.
func (p *party) speaker(n int, card *soundCard, args ...string) *process {
	return start(p.tb, card.fit(p.launch(n, append(args, "--voice", "open")...)))
}

// listener starts the n-th of the party in a window, since only a window plays sound.
func (p *party) listener(n int, card *soundCard, args ...string) *window {
	p.tb.Helper()
	l := card.fit(p.launch(n, args...))
	l.args = slices.DeleteFunc(l.args, func(arg string) bool { return arg == "--headless" })
	w := startWindow(p.tb, l)
	eventually(p.tb, w.name+" has opened the speaker", func() bool { return card.isPlayedBy(w.process) })
	return w
}

func codeOf(host *process) string { return host.await(host.started, "it hosts", isEvent("lobby")).Code }

func (p *process) awaitSpeaking(name string, speaking bool) {
	p.tb.Helper()
	p.await(time.Now(), fmt.Sprint(name, " is shown as speaking: ", speaking), func(l line) bool {
		return l.has(name) && l.player(name).Speaking == speaking
	})
}

// countSpeech counts the packets of RTP version 2 and G.722's payload type on the sandbox's LAN.
func countSpeech(tb testing.TB) (packets func() int) {
	nft := func(command string) string { return outputOf(tb, exec.Command("nft", command)) }
	nft(`table inet speech { chain sent { type filter hook output priority 0; meta l4proto udp @th,64,2 2 @th,73,7 9 counter; }; }`)
	tb.Cleanup(func() { nft("delete table inet speech") })
	return func() (count int) {
		_, counter, _ := strings.Cut(nft("list table inet speech"), "counter packets")
		_, err := fmt.Sscan(counter, &count)
		must(tb, err)
		return count
	}
}

// Bob has no microphone, and hears all the same.
func TestSpeechIsHeardOnlyWhileTheKeyIsHeld(t *testing.T) {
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

// call is a run in which Ann hosts, Bob speaks and Cat listens. All have voice on.
type call struct {
	ann, bob, cat *process
	bobCard       *soundCard
	ear           *tape
}

func (p *party) call() call {
	p.tb.Helper()
	c, catCard := call{bobCard: newSoundCard(p.tb).withMicrophone()}, newSoundCard(p.tb)
	c.ann = p.speaker(0, newSoundCard(p.tb), "host", "--start-with", "3", "--invulnerable", "--seed", "1")
	c.bob = p.speaker(1, c.bobCard, "join", codeOf(c.ann))
	c.bob.awaitSeat()
	cat := p.listener(2, catCard, "join", codeOf(c.ann), "--voice", "push")
	eventually(p.tb, "the run begins", func() bool {
		if cat.log.offersReady() && cat.status().Phase == "lobby" {
			cat.press("Return")
		}
		return cat.status().Phase == "run"
	})
	c.cat = cat.process
	eventually(p.tb, "Bob's microphone is open", c.bobCard.isRecorded)
	c.ear = catCard.record("speaker")
	return c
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

func (c call) killHost() {
	c.ann.kill()
	c.cat.await(time.Now(), "another hosts", func(l line) bool { return l.Host != "" && l.Host != c.ann.name })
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
