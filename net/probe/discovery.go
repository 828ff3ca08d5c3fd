package probe

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"net"
	"slices"
	"sync"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"altair/data/msg"
	"altair/net/internal/async"
	"altair/net/internal/broker"
	"altair/net/internal/dnssd"
	"altair/net/signalling"
)

const refreshInterval = 250 * time.Millisecond

// testLAN advertises a dummy lobby and looks for it. That tests only this machine: a firewall or an access point may still
// drop what others send.
func testLAN(ctx context.Context) Finding {
	if adapters, _ := net.Interfaces(); !slices.ContainsFunc(adapters, isLANInterface) { // none, if they cannot be listed
		return warning(Unreachable, "probe.lan_missing", "probe.lan_missing_advice")
	}
	const anyPort = 9
	search, found := context.WithCancel(ctx)
	defer found()
	topic := sync.OnceValue(rand.Text)
	host, guest := dnssd.New(topic, anyPort, func(string) {}), dnssd.New(topic, anyPort, func(string) { found() })
	defer host.Pause()
	defer guest.Pause()
	for search.Err() == nil {
		host.Refresh(search, true)
		guest.Refresh(search, false)
		async.Sleep(search, refreshInterval)
	}
	if ctx.Err() != nil {
		return warning(NoMulticast, "probe.lan_no_multicast", "probe.lan_no_multicast_advice")
	}
	return success(Works, "probe.lan_works")
}

func isLANInterface(adapter net.Interface) bool {
	const wanted = net.FlagRunning | net.FlagMulticast
	addresses, _ := adapter.Addrs() // none, if they cannot be listed
	return adapter.Flags&(wanted|net.FlagLoopback) == wanted && len(addresses) > 0
}

const withoutBroker msg.ID = "probe.without_broker"

var errEchoed = errors.New("the message came back")

// testBroker publishes a message of the largest size that the game uses, on a topic like an invite code's, and waits for it.
func testBroker(ctx context.Context, url string) Finding {
	message := make([]byte, signalling.MaxSealedSize)
	rand.Read(message)
	topic := "altair/" + hex.EncodeToString(message[:16])
	connection, hangUp := context.WithCancelCause(ctx)
	defer hangUp(nil)
	var client *broker.Client
	var subscribed bool
	client = broker.New(broker.Config{
		URL: url, Dial: new(net.Dialer).DialContext, MaxMessage: len(message),
		Ready: func() {
			subscribed = true
			client.Publish(topic, message)
		},
		Routes: map[string]func([]byte){topic: func(heard []byte) {
			if bytes.Equal(heard, message) {
				hangUp(errEchoed)
			}
		}},
	})
	switch err := client.RunOnce(connection); {
	case errors.Is(err, errEchoed):
		return success(Works, "probe.broker_works")
	case subscribed:
		return failure(NoEcho, msg.New("probe.broker_no_echo", withoutBroker), "probe.broker_no_echo_advice")
	case errors.Is(err, packets.ErrorRefusedNotAuthorised), errors.Is(err, packets.ErrorRefusedBadUsernameOrPassword):
		return failure(WrongPassword, msg.New("probe.broker_wrong_password", withoutBroker), "probe.broker_wrong_password_advice")
	default:
		return findingForError(ctx, err, withoutBroker)
	}
}
