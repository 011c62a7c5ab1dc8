import dialogPolyfill from 'dialog-polyfill';

// To such a browser a <dialog> is an unknown element. Registering gives it methods of its own.
Object.assign(HTMLElement.prototype, {
  showModal(this: HTMLDialogElement): void {
    dialogPolyfill.forceRegisterDialog(this);
    this.dataset.polyfilled = '';
    this.showModal();
    // A press on a real backdrop is a press on its dialog. The polyfill passes on only the mouse's events.
    this.nextElementSibling?.addEventListener('pointerdown', (event) =>
      this.dispatchEvent(new PointerEvent(event.type, event)),
    );
  },
});
