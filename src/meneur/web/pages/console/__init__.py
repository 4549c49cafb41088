"""The console pages."""

from fastapi import APIRouter

router = APIRouter()
