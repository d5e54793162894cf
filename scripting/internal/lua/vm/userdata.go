package vm

import "sandbox/lifetime"

// A Payload is the Go value inside a userdata. If it is also a [lifetime.Node], the userdata holds
// it. If it has a method IsHandle that returns true, a suspended coroutine holds the userdata in any
// local that is in scope, even one that it cannot read again.
type Payload interface{ TypeName() string }

// A Userdata is a Go value as scripts see it.
type Userdata struct {
	lifetime.Header
	id        uint32
	payload   Payload
	metatable *Table
	site      *lifetime.Site
	// host, if set, is the node that the collector sees in the userdata's place.
	host lifetime.Node
}

// A HostPayload is a payload that is the userdata itself, to the collector and in reports.
type HostPayload interface {
	Payload
	lifetime.Node
}

// NewHostedUserdata wraps a payload that stands for the userdata. The caller keeps the metatable alive.
func (m *Machine) NewHostedUserdata(payload HostPayload, metatable *Table) *Userdata {
	u := m.NewUserdata(payload, metatable)
	u.host = payload
	return u
}

// NewUserdata wraps a payload. The metatable may be nil.
func (m *Machine) NewUserdata(payload Payload, metatable *Table) *Userdata {
	m.note(2 * userdataBytes) // with a guess at the payload
	return &Userdata{payload: payload, metatable: metatable, site: m.Here()}
}

// Payload returns what the userdata wraps.
func (u *Userdata) Payload() Payload { return u.payload }

func isHandle(v Value) bool {
	if u, ok := AsUserdata(v); ok {
		handle, ok := u.payload.(interface{ IsHandle() bool })
		return ok && handle.IsHandle()
	}
	return false
}

// Trace lists the payload and the metatable.
func (u *Userdata) Trace(tracer *lifetime.Tracer) {
	if node, ok := u.payload.(lifetime.Node); ok {
		tracer.Hold(node, 0)
	}
	if u.metatable != nil {
		hold(tracer, u.metatable.Value(), metatableSlot)
	}
}

// Describe explains a reference that Trace listed.
func (u *Userdata) Describe(slot int) lifetime.Reference {
	if slot == metatableSlot {
		return lifetime.Reference{Via: lifetime.ViaMetatable, Site: u.site}
	}
	return lifetime.Reference{Via: lifetime.ViaPart, Site: u.site}
}

// Identify names the userdata after its payload.
func (u *Userdata) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindHandle, Name: u.payload.TypeName(), Site: u.site, Bytes: userdataBytes}
}

func (u *Userdata) weigh(c *census) {
	c.bytes += 2 * userdataBytes
	if _, countsItself := u.payload.(lifetime.Node); !countsItself {
		c.addHost(u.payload)
	}
}
