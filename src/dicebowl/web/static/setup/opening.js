// This runs before page.js takes the key out of the address, so that nobody is asked for it meanwhile.
if (location.hash.includes("key=")) document.documentElement.classList.add("opening");
