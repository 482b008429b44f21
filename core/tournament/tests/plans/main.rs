//! What moves between devices.

mod arriving_event;
mod device;
mod differences;
mod matching;
mod new_event;
mod random_devices;
mod restore;
