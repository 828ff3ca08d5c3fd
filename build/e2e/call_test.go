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

// startSpeaker starts the n-th player with an open microphone and no window.
func (p *party) startSpeaker(n int, card *soundCard, args ...string) *process {
	return startProcess(p.tb, card.attachTo(p.launchOptions(n, append(args, "--voice", "open")...)))
}

// startListener starts the n-th player in a window, since only a window plays sound.
func (p *party) startListener(n int, card *soundCard, args ...string) *window {
	p.tb.Helper()
	l := card.attachTo(p.launchOptions(n, args...))
	l.args = slices.DeleteFunc(l.args, func(arg string) bool { return arg == "--headless" })
	w := startWindow(p.tb, l)
	eventually(p.tb, w.name+" has opened the speaker", func() bool { return card.isPlayedBy(w.process) })
	return w
}

func inviteCodeOf(host *process) string {
	return host.await(host.started, "it hosts", isEvent("lobby")).Code
}

func (p *process) awaitSpeaking(name string, speaking bool) {
	p.tb.Helper()
	p.await(time.Now(), fmt.Sprint(name, " is shown as speaking: ", speaking), func(l outputLine) bool {
		return l.hasPlayer(name) && l.player(name).Speaking == speaking
	})
}

// countVoicePackets counts the packets of RTP version 2 and G.722's payload type on the sandbox's LAN.
// Those with the marker bit carry the Unreliable lane, and do not count.
func countVoicePackets(tb testing.TB) (packets func() int) {
	nft := func(command string) string { return outputOf(tb, exec.Command("nft", command)) }
	nft(`table inet speech { chain sent { type filter hook output priority 0; meta l4proto udp @th,64,2 2 @th,72,8 9 counter; }; }`)
	tb.Cleanup(func() { nft("delete table inet speech") })
	return func() (count int) {
		_, counter, _ := strings.Cut(nft("list table inet speech"), "counter packets")
		_, err := fmt.Sscan(counter, &count)
		must(tb, err)
		return count
	}
}

// voiceCall is a run in which Ann hosts, Bob speaks and Cat listens. All have voice on.
type voiceCall struct {
	ann, bob, cat *process
	bobCard       *soundCard
	catSpeaker    *recording
}

func (p *party) startVoiceCall() voiceCall {
	p.tb.Helper()
	c, catCard := voiceCall{bobCard: newSoundCard(p.tb).withMicrophone()}, newSoundCard(p.tb)
	c.ann = p.startSpeaker(0, newSoundCard(p.tb), "host", "--start-with", "3", "--invulnerable", "--seed", "1")
	c.bob = p.startSpeaker(1, c.bobCard, "join", inviteCodeOf(c.ann))
	c.bob.awaitSeat()
	cat := p.startListener(2, catCard, "join", inviteCodeOf(c.ann), "--voice", "push")
	eventually(p.tb, "the run begins", func() bool {
		if cat.log.isReadyFocused() && cat.status().Phase == "lobby" {
			cat.press("Return")
		}
		return cat.status().Phase == "run"
	})
	c.cat = cat.process
	eventually(p.tb, "Bob's microphone is open", c.bobCard.isRecorded)
	c.catSpeaker = catCard.record("speaker")
	return c
}

func (c voiceCall) killHost() {
	c.ann.kill()
	c.cat.await(time.Now(), "another machine hosts", func(l outputLine) bool { return l.Host != "" && l.Host != c.ann.name })
}
